Chapter - Inform's parser

Handed-over is a truth state that varies.
Refusal-standing is a truth state that varies. [Unless Inform makes more of the line, it gets our reply.]
Stray question is a truth state that varies.

The rest of the line is a text that varies.

To decide whether the command addresses someone:
	repeat with item running through the scope-list:
		if the item is a person and the item answers to the player's command, yes;
	no.

To hand the line to Inform:
	if typed word 1 matches "[verb-word]" or not (the first word is a verb of Inform's):
		if yours-matched is true, now reading-in-reserve is true;
		otherwise now refusal-standing is true;
	now the verdict set aside is the latest verdict;
	now the latest verdict is doubted-verdict;
	now handed-over is true;
	share the antecedents;
	if (refusal-standing is false and reading-in-reserve is false) or the command addresses someone:
		now the rest of the line is "";
		load the command the line as typed.

Before reading a command:
	now refusal-standing is false;
	now reading-in-reserve is false.

Last rule for printing a parser error when refusal-standing is true: say "[reply due][line break]".

[Where a line of yours only seemed to fit, the story's own reading stands.]

Reading-in-reserve is a truth state that varies. Falling-back is a truth state that varies.
The verdict set aside is a verdict that varies.

First rule for printing a parser error when reading-in-reserve is true: now falling-back is true.

First rule for reading a command when falling-back is true: load the command the working command.

To fall back on our reading:
	now falling-back is false;
	now handed-over is false;
	now the latest verdict is the verdict set aside;
	if the latest verdict is clear-verdict, now the unread text is the rest of the line;
	load the command "planned-command".

[The parser's guesses at a line that we have refused are not told. No activity covers those of more than one word.]

Include (-
[ PrintInferredCommand from lone;
	if ((+ refusal-standing +)) return;
	if (from == pcount - 1 && metaclass(pattern-->from) == Object) lone = pattern-->from;
	if (lone) BeginActivity(CLARIFYING_PARSERS_CHOICE_ACT, lone);
	if (lone == 0 || ForActivity(CLARIFYING_PARSERS_CHOICE_ACT, lone) == false) { print "("; PrintCommand(from); print ")^"; }
	if (lone) EndActivity(CLARIFYING_PARSERS_CHOICE_ACT, lone);
];
-) replacing "PrintInferredCommand".

To say our reply in place of a question:
	say "[reply due]";
	now refusal-standing is false;
	now stray question is true.

Rule for asking which do you mean when refusal-standing is true: say "[our reply in place of a question][line break]".

The parser clarification internal rule response (D) is "[if refusal-standing is true][our reply in place of a question][otherwise]Whom do you want [whoever is ordered]to [parser command so far]?[end if]".
The parser clarification internal rule response (E) is "[if refusal-standing is true][our reply in place of a question][otherwise]What do you want [whoever is ordered]to [parser command so far]?[end if]".

To say whoever is ordered: if the noun is not the player, say "[the noun] ".

The parser error internal rule response (X) is "<<parser.empty>>".
The immediately undo rule response (B) is "<<undo.nothing>>".
The immediately undo rule response (E) is "<<undo.done>>".

To decide which action name is the action parsed: (- (parser_results-->ACTION_PRES) -).
To decide which object is the noun parsed (N - a number): (- EnfiladeParsedNoun({N}) -).

Include (-
[ EnfiladeParsedNoun n obj;
	if (n > parser_results-->NO_INPS_PRES) return 0;
	obj = parser_results-->(INP1_PRES + n - 1);
	if (obj == 1) return 0;
	return obj;
];
-).

To decide whether the command ends in your word for (way - an object):
	if the way is not a direction or typed word (the word count) matches "in/inside/out/outside", no;
	repeat through the Table of Direction Words:
		if typed word (the word count) matches the topic entry, no;
	decide on whether or not the way knows word (the word count) after word 0.

[Inform's parser allows some things with our own verbs that the play pane does not, such as taking a direction.]

To decide whether Inform has found nothing new:
	if refusal-standing is false or not (the action parsed belongs to the story) or the person asked is not the player, no;
	if the action parsed is the going action and the command ends in your word for the noun parsed 1, no;
	if the action parsed is the getting off action and the holder of the player is not a room, no;
	if the count of nouns parsed is not 0 and the noun parsed 1 is nothing:
		repeat with the member running through the multiple object list:
			if the member is an unplanned thing and the member is not the player, no;
	repeat with N running from 1 to 2:
		let the item be the noun parsed N;
		if the item is a thing and the item is not the player:
			if the item is unplanned or the item is enterable or the item is pushable between rooms or the item is not listed in the scope-list, no;
	yes.

To try the action parsed with (one - an object) and (two - an object): (- TryAction(0, player, parser_results-->ACTION_PRES, {one}, {two}); -).
To decide which number is the count of nouns parsed: (- (parser_results-->NO_INPS_PRES) -).

To decide whether your rules take up the action parsed:
	if the noun parsed 1 is nothing or (the count of nouns parsed is 2 and the noun parsed 2 is nothing), no;
	open an offer;
	try the action parsed with the noun parsed 1 and the noun parsed 2;
	decide on whether or not the offer ends in being taken up.

To decide whether (act - an action name) belongs to the story:
	if the act is the taking action or the act is the removing it from action or the act is the dropping action, yes;
	if the act is the inserting it into action or the act is the putting it on action or the act is the examining action, yes;
	if the act is the reading action or the act is the searching action or the act is the looking under action, yes;
	if the act is the opening action or the act is the closing action or the act is the locking it with action, yes;
	if the act is the unlocking it with action or the act is the locking-unaided action or the act is the unlocking-unaided action, yes;
	if the act is the wearing action or the act is the taking off action or the act is the talking to action, yes;
	if the act is the asking it about action or the act is the looking action or the act is the waiting action, yes;
	if the act is the going action or the act is the pushing action or the act is the pushing it to action, yes;
	if the act is the throwing it at action or the act is the entering action or the act is the getting off action, yes;
	if the act is the taking inventory action or the act is the resting on action or the act is the obeying action, yes;
	if the act is the passing through action or the act is the switching on action or the act is the switching off action, yes;
	if the act is the answering it that action, decide on whether or not verb-recognised is true;
	decide on whether or not the act is that of a stock verb.
