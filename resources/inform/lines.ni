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
	if the limit of sight is the location:
		repeat with way running through the ways as told:
			if the way-on way from the location is a door, add the way-on way from the location to the scope-list, if absent;
		add the apertures at hand to the scope-list;
	follow the scope-noting rules for all in scope.

[Inform's scope has the rest: parts, and whatever you have placed in it.]

The scope-noting rules are an object based rulebook.
A scope-noting rule for a thing (called the item):
	if the item is now-found and the item is not the player and the item is not the passing-mention, add the item to the scope-list, if absent.

Include (-
[ EnfiladeNoteInScope obj; FollowRulebook((+ scope-noting rules +), obj, true); ];
-).

To follow the scope-noting rules for all in scope: (- LoopOverScope(EnfiladeNoteInScope); -).

Last after reading a command (this is the read the story's phrases rule):
	if falling-back is true:
		fall back on our reading;
		make no decision;
	if stray question is true, take the answer as the command;
	now stray question is false;
	count the line for undo;
	now the line as typed is the substituted form of "[the line after word 0]";
	now the passing-mention is nowhere;
	gather the scope-list;
	take up the pronouns that you have set;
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
	now the rest of the line is the unread text;
	load the command the working command;
	now yours-matched is whether or not a line of yours fits the command;
	if the latest verdict is not clear-verdict or yours-matched is true, now the unread text is "";
	if yours-matched is true or the latest verdict is doubted-verdict:
		hand the line to Inform;
	otherwise:
		now handed-over is false;
		load the command "planned-command".
