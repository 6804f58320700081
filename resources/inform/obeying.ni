Chapter - Inform's parser

Handed-over is a truth state that varies.
Refusal-standing is a truth state that varies. [Unless Inform makes more of the line, it gets our reply.]
Stray question is a truth state that varies.

The rest of the line is a text that varies.

To decide whether a way of yours leads in or out:
	if typed word 1 matches "exits/ways", no;
	if the holder of the player is not a room, yes;
	decide on whether or not the room inside from the location is a room or the room outside from the location is a room.

To decide whether the command addresses someone:
	repeat with item running through the scope-list:
		if the item is a person and the item answers to the player's command, yes;
	no.

To hand the line to Inform:
	load the command the working command;
	now refusal-standing is false;
	if yours-named is false:
		if typed word 1 matches "[verb-word]" or not (the first word is a verb of Inform's), now refusal-standing is true;
	now the latest verdict is doubted-verdict;
	now handed-over is true;
	aim Inform's pronouns at the singular antecedent and the plural antecedent and the personal antecedent;
	if refusal-standing is false or the command addresses someone:
		now the rest of the line is "";
		load the command the line as typed.

Before reading a command: now refusal-standing is false.

Rule for printing a parser error when refusal-standing is true: say "[reply due][line break]".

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

[Inform's parser allows some things with our own verbs that the play pane does not, such as taking a direction.]

To decide whether Inform has found nothing new:
	if refusal-standing is false or not (the action parsed belongs to the story), no;
	repeat with N running from 1 to 2:
		let the item be the noun parsed N;
		if the item is a thing and the item is not the player:
			if the item is unplanned or the item is not listed in the scope-list, no;
	yes.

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

Chapter - Obeying

Obeying is an action out of world. Understand "planned-command" as obeying.

The obey the command rule is listed before the generate action rule in the turn sequence rules.
The generate action rule does nothing when handed-over is false.

To leave the parser behind: (- EarlyInTurnSequence = false; meta = false; -).

This is the obey the command rule:
	if handed-over is true:
		if Inform has found nothing new, say "[reply due][line break]" instead;
		now refusal-standing is false;
		now the unread text is the rest of the line;
		if the noun parsed 1 is a thing, note the noun parsed 1 as an antecedent;
		make no decision;
	if the latest verdict is not clear-verdict, say "[reply due][line break]" instead;
	leave the parser behind;
	now turns-have-passed is false;
	now turn-spent is false;
	load the command the working command;
	repeat with item running through the props meant:
		note the item as an antecedent;
	if the player is ready to act:
		if the props meant is empty, perform the deed meant;
		let L be the props meant;
		repeat with item running through L:
			if the item is not entry 1 of L:
				now hushed is true;
				let a turn pass;
				now hushed is false;
			if the story has ended, break;
			if the item is unplanned and the number of entries in L is greater than 1, say "[item]: [run paragraph on]";
			if the item is still at hand, perform the deed meant on the item;
			otherwise say "<<parser.unseen>>[line break]";
	if the story has ended, now the unread text is "";
	if the deed meant is listed in {exits-deed, score-deed, save-deed, restore-deed, help-deed, hint-deed}, rule succeeds;
	if turn-spent is true or the sort meant by the deed meant is aside-sort, rule succeeds.

[Turns may have passed since the command was read, and rules may have taken its objects away.]

To decide whether (item - a thing) is still at hand:
	if turns-have-passed is false, yes;
	gather the scope-list;
	if the other meant is a thing and the other meant is not listed in the scope-list, no;
	decide on whether or not the item is listed in the scope-list.

To decide whether the player is ready to act:
	if walking-over is false or the number of entries in the props meant is not 1, yes;
	let the item be entry 1 of the props meant;
	if the deed meant is listed in {examine-deed, drop-deed, remove-deed} or (the deed meant is read-deed and the item is a sign), yes;
	if the deed meant is put-in-deed or the deed meant is put-on-deed or the deed meant brings a thing:
		if the holder of the item is not the player or the other meant is nothing, yes;
		now the item is the other meant;
	otherwise if the other meant is a thing and the holder of the other meant is not the player:
		yes;
	unless the item is out of reach, yes;
	decide on whether or not the player gets over to the item.

To perform (act - a deed):
	make the place meant the topic;
	if the act counts as stock, try the stock verb act on nothing instead;
	if the act is:
		-- look-towards-deed: try peering-towards the way meant;
		-- hint-deed: try asking-for-a-hint;
		-- go-deed: try going the way meant;
		-- go-to-deed: try journeying to the topic understood;
		-- directions-deed: try asking the way to the topic understood;
		-- face-deed: try turning to face the way meant;
		-- face-left-deed: try turning to face the direction on side 6;
		-- face-right-deed: try turning to face the direction on side 2;
		-- face-back-deed: try turning to face the direction on side 4;
		-- look-deed: try looking;
		-- examine-self-deed: try examining the player;
		-- search-here-deed: try searching around;
		-- inventory-deed: try taking inventory;
		-- wait-deed: try waiting;
		-- exits-deed: try listing the exits;
		-- score-deed: try requesting the score;
		-- save-deed: try saving the game;
		-- restore-deed: try restoring the game;
		-- help-deed: try asking for help;
		-- restart-deed: try restarting the game;
		-- quit-deed: try quitting the game;
		-- otherwise: try going the direction on side (the side-number corresponding to a deed-name of the act in the Table of Sides).

To perform (act - a deed) on (item - a thing):
	make the place meant the topic;
	if the act counts as stock, try the stock verb act on the item instead;
	if the act is:
		-- switch-on-deed: try switching on the item;
		-- switch-off-deed: try switching off the item;
		-- flick-deed: try flicking-over the item;
		-- examine-deed: try examining the item;
		-- search-deed: try searching the item;
		-- look-through-deed:
			if the item is a door, try examining the item;
			otherwise peer through the item;
		-- read-deed: try reading the item;
		-- open-deed: try opening the item;
		-- close-deed: try closing the item;
		-- unlock-deed: try unlocking-unaided the item;
		-- lock-deed: try locking-unaided the item;
		-- unlock-with-deed: try unlocking the item with the other meant;
		-- lock-with-deed: try locking the item with the other meant;
		-- take-deed: try taking the item;
		-- take-from-deed: try removing the item from the other meant;
		-- put-in-deed: try inserting the item into the other meant;
		-- put-on-deed: try putting the item on the other meant;
		-- drop-deed: try dropping the item;
		-- wear-deed: try wearing the item;
		-- remove-deed: try taking off the item;
		-- go-through-deed: try passing through the item;
		-- sit-deed: try resting on the item;
		-- talk-deed: try talking to the item;
		-- ask-deed: try asking the item about the topic understood.
