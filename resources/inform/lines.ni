Chapter - Lines

The unread text is a text that varies.
The line as typed is a text that varies.
The last command is a text that varies. The last answers is a list of things that varies.

To decide whether word (N - a number) parts two commands:
	if word N is a full stop, decide on whether or not N is 1 or not (typed word (N - 1) matches "[titles-word]");
	if word N is a comma:
		if N is less than the word count and typed word (N + 1) matches "[greetings-word]", no;
		repeat with I running through the phrases begun:
			choose row I in the Table of Phrases;
			if the first-slot entry is things-slot or the first-slot entry is place-slot or the second-slot entry is place-slot, no;
		yes;
	decide on whether or not typed word N matches "[then-word]".

To decide which text is the first command of the line:
	tidy the command;
	now the unread text is "";
	let T be "";
	repeat with N running from 1 to the word count:
		if word N parts two commands:
			if N is less than the word count, now the unread text is the substituted form of "[the line after word N]";
			break;
		unless word N is a full stop, now T is the substituted form of "[T][unless T is empty] [end if][typed word N]";
	decide on T.

To decide which list of things is the candidates picked by (T - a text):
	load the command T;
	let the picked be the likeliest of the candidates offered for the player's command in slot 0;
	if the number of entries in the picked is 1, decide on the picked;
	let U be the spoken form of the player's command;
	repeat with N running from 1 to the number of entries in the candidates offered:
		if N is greater than the number of entries in the ordinal words, break;
		if U is entry N of the ordinal words or U is the substituted form of "[entry N of the ordinal words] one":
			truncate the picked to 0 entries;
			add entry N of the candidates offered to the picked;
	decide on the picked.

To read (T - a text) as an answer or afresh:
	if the latest verdict is which-verdict and T is not empty:
		let the picked be the candidates picked by T;
		if the number of entries in the picked is greater than 1, ask which of the picked is meant instead;
		if the picked is not empty:
			truncate the answers given to the doubts settled entries;
			add entry 1 of the picked to the answers given;
			read the command the working command instead;
	truncate the answers given to 0 entries;
	if the latest verdict is what-verdict and T is not empty:
		read the command "[command begun] [T]";
		if the latest verdict is not refused-verdict and the latest verdict is not doubted-verdict, now the line as typed is the working command instead;
	read the command T.

Rule for reading a command when the unread text is not empty (this is the go on with the line rule):
	load the command the unread text.

To gather the scope-list:
	survey the surroundings;
	now the scope-list is the sight-list;
	if in darkness, stop;
	repeat with way running through the ways as told:
		if the way-on way from the location is a door, add the way-on way from the location to the scope-list;
	add the apertures at hand to the scope-list.

[A verb that Enfilade adds to Inform's has no grammar there, so if Inform knows the word then you have taught it.]

To decide whether Inform has the better claim:
	unless the first word is a verb of Inform's, no;
	if yours-named is true or (the deed meant is stand-deed and the holder of the player is not a room), yes;
	if typed word 1 matches "[borrowed-word]", decide on whether or not the first word has an action declared after the obeying action;
	yes.

Last after reading a command (this is the read the story's phrases rule):
	if stray question is true, take the answer as the command;
	now stray question is false;
	count the line for undo;
	now the line as typed is the substituted form of "[the line after word 0]";
	now the passing-mention is nowhere;
	gather the scope-list;
	now yours-named is false;
	read the first command of the line as an answer or afresh;
	if the latest verdict is clear-verdict and the deed meant is again-deed:
		now the answers given is the last answers;
		now the line as typed is the last command;
		read the command the last command;
		if the last command is empty, conclude refused-verdict saying "<<again.nothing>>";
	if the latest verdict is clear-verdict and the deed meant is undo-deed, conclude refused-verdict saying "<<undo.alone>>";
	if the working command is not empty:
		now the last command is the working command;
		now the last answers is the answers given;
	if the latest verdict is clear-verdict and the deed meant is listed in {go-out-deed, exits-deed} and a way of yours leads in or out, now yours-named is true;
	if the latest verdict is clear-verdict and the deed meant is go-out-deed, choose the way out;
	if the latest verdict is clear-verdict and the deed meant has no grammar in Inform, now yours-named is whether or not Inform has the better claim;
	now the rest of the line is the unread text;
	if the latest verdict is not clear-verdict or yours-named is true, now the unread text is "";
	if yours-named is true or the latest verdict is doubted-verdict:
		hand the line to Inform;
	otherwise:
		now handed-over is false;
		load the command "planned-command".

[Indoors, an exit to the open air, or else the only exit. Failing both, the exits are listed.]

To choose the way out:
	now the deed meant is exits-deed;
	if the location is unroofed, stop;
	let L be a list of directions;
	repeat with way running through the ways as told:
		if the room beyond way of the location is a room, add the way to L;
	repeat with way running through L:
		let the beyond be the room beyond way of the location;
		if the number of entries in L is 1 or the beyond is unroofed:
			now the way meant is the way;
			now the deed meant is go-deed instead.
