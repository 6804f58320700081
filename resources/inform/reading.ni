Chapter - Phrases

A slot-type is a kind of value. The slot-types are none-slot, thing-slot, things-slot, other-slot, direction-slot and place-slot.

[A command is understood, or leads to a question, or is refused. One that is only doubted gets a second try by Inform's parser.]

A verdict is a kind of value. The verdicts are clear-verdict, which-verdict, what-verdict, refused-verdict and doubted-verdict.

The latest verdict is a verdict that varies. The reply due is a text that varies.
The deed meant is a deed that varies. The way meant is a direction that varies. The place meant is a snippet that varies.
The props meant is a list of things that varies. The other meant is an object that varies.

The working command is a text that varies. The answers given is a list of things that varies.
The command begun is a text that varies. Verb-recognised is a truth state that varies.
The doubts settled is a number that varies. The candidates offered is a list of things that varies.

To conclude (V - a verdict) saying (T - a text):
	now the latest verdict is V;
	now the reply due is the substituted form of T.

To ask which of (L - a list of things) is meant:
	now the candidates offered is L;
	begin a list joined by "<<list.or>>";
	now naming by direction is true;
	repeat with item running through L:
		add the substituted form of "[definite item]" to the topical items;
	now naming by direction is false;
	conclude which-verdict saying "<<parser.which>>".

To ask for the missing (slot - a slot-type) of (T - a text):
	now the command begun is the substituted form of T;
	now the topical text is the command begun;
	if the slot is place-slot, conclude refused-verdict saying "<<parser.topic>>";
	otherwise conclude what-verdict saying "[if the slot is direction-slot]<<parser.which-way>>[otherwise]<<parser.what>>[end if]".

To decide which object is the one settled on among (L - a list of things):
	if the number of entries in L is 1, decide on entry 1 of L;
	if the doubts settled is less than the number of entries in the answers given:
		let the item be entry (doubts settled + 1) of the answers given;
		if the item is listed in L:
			increment the doubts settled;
			decide on the item;
	ask which of L is meant;
	decide on nothing.

To choose the props of (S - a snippet) and (T - a snippet) by phrase (N - a number):
	choose row N in the Table of Phrases;
	let several be whether or not the first-slot entry is things-slot;
	divide the list S;
	if several is false:
		truncate the wanted items to 0 entries;
		truncate the excepted items to 0 entries;
		add S to the wanted items;
	now the doubts settled is 0;
	let the chosen be a list of things;
	repeat with the piece running through the wanted items:
		if several is true and the piece begins with all, next;
		let the item be the one settled on among the likeliest of the scope-list for the piece in slot 1;
		if the item is nothing, stop;
		add the item to the chosen;
	if the second-slot entry is other-slot or the first-slot entry is other-slot:
		now the other meant is the one settled on among the likeliest of the scope-list for T in slot 2;
		if the other meant is nothing, stop;
	repeat with the piece running through the wanted items:
		if several is true and the piece begins with all:
			add all that is meant by the piece to the props meant, if absent;
		otherwise:
			add entry 1 of the chosen to the props meant, if absent;
			remove entry 1 from the chosen;
	repeat with the piece running through the excepted items:
		remove those of the scope-list named by the piece from the props meant, if present;
	now the topical text is the usual-verb corresponding to a deed-name of the deed meant in the Table of Deeds;
	if the props meant is empty, conclude refused-verdict saying "<<parser.nothing>>".

To decide whether (S - a snippet) fills (slot - a slot-type):
	if the slot is:
		-- none-slot: yes;
		-- things-slot: decide on whether or not S names some props;
		-- place-slot:
			now the place meant is S;
			if S is all noise, no;
			yes;
		-- direction-slot:
			repeat through the Table of Direction Words:
				if S matches the topic entry:
					now the way meant is the heading entry;
					yes;
			no;
	decide on whether or not S names a prop.

To decide whether phrase (N - a number) is filled by (S - a snippet) and (T - a snippet):
	choose row N in the Table of Phrases;
	unless S fills the first-slot entry and T fills the second-slot entry, no;
	now the deed meant is the deed-name entry;
	if the first-slot entry is other-slot, choose the props of T and S by phrase N;
	if the first-slot entry is thing-slot or the first-slot entry is things-slot, choose the props of S and T by phrase N;
	yes.

To decide whether the joint of phrase (N - a number) stands at word (F - a number):
	choose row N in the Table of Phrases;
	if the joint-length entry is 0, yes;
	if F is less than the opening-length entry plus 2, no;
	let Z be F plus the joint-length entry;
	decide on whether or not the substituted form of "[typed words F through (Z - 1)]" is the joint entry.

[Each way of dividing the words among the slots is tried, so that a name may have "in" or "with" in it.]

To decide whether phrase (N - a number) fits:
	choose row N in the Table of Phrases;
	let F be the opening-length entry plus 1;
	let J be the joint-length entry;
	let Z be the word count minus J;
	if the second-slot entry is none-slot:
		decide on whether or not Z is at least F and the joint of phrase N stands at word (Z + 1) and phrase N is filled by typed words F through Z and typed word 1;
	repeat with K running from F + 1 to Z:
		if the joint of phrase N stands at word K and phrase N is filled by typed words F through (K - 1) and typed words (K + J) through the word count, yes;
	no.

[The Table of Initials has the rows that begin with each letter, so that a command is tried against few of them.]

To decide which list of numbers is the phrases begun:
	let L be a list of numbers;
	repeat with N running through the phrase-rows in row (the initial's place in the alphabet) of the Table of Initials:
		choose row N in the Table of Phrases;
		if the opening-length entry is 0:
			add N to L;
		otherwise if the opening-length entry is at most the word count and typed words 1 through (opening-length entry) matches the topic entry:
			add N to L;
	decide on L.

To read the command (T - a text):
	load the command T;
	now the working command is the substituted form of "[the line after word 0]";
	truncate the props meant to 0 entries;
	now the other meant is nothing;
	now the latest verdict is clear-verdict;
	now verb-recognised is false;
	if the word count is 0, conclude refused-verdict saying "<<parser.empty>>" instead;
	repeat with N running through the command-rows in row (the initial's place in the alphabet) of the Table of Initials:
		choose row N in the Table of Whole Commands;
		if the player's command matches the topic entry, now the deed meant is the deed-name entry instead;
	let the begun be the phrases begun;
	repeat with N running through the begun:
		if the first-slot in row N of the Table of Phrases is direction-slot and phrase N fits, stop;
	repeat with N running through the begun:
		choose row N in the Table of Phrases;
		if the opening-length entry is the word count:
			let the act be the deed-name entry;
			let the slot be the first-slot entry;
			if the slot is place-slot, conclude refused-verdict saying "<<parser.where>>" instead;
			if there is a usual-verb of the working command in the Table of Deeds, ask for the missing slot of the working command instead;
			ask for the missing slot of the usual-verb corresponding to a deed-name of the act in the Table of Deeds instead;
	repeat with N running through the begun:
		if phrase N fits, stop;
	let the verbed be a list of numbers;
	repeat with N running through the begun:
		if the opening-length in row N of the Table of Phrases is not 0, add N to the verbed;
	now verb-recognised is whether or not the verbed is not empty;
	unless one of the verbed names a mention, explain the failure of the verbed.

To decide whether word (N - a number) is mentioned here:
	if in darkness, no;
	decide on whether or not word N is among the mentioned-words of the location.

[A command whose one object is something that the description mentions, unless that is the stairs.]

To decide whether one of (begun - a list of numbers) names a mention:
	if in darkness or the mentioned-words of the location is empty, no;
	if the command ends in a crossing and the compass number of the topical direction is -1, no;
	repeat with N running through the begun:
		choose row N in the Table of Phrases;
		if the second-slot entry is not none-slot or (the first-slot entry is not thing-slot and the first-slot entry is not things-slot), next;
		let F be the opening-length entry plus 1;
		let Z be the word count minus the joint-length entry;
		if Z is at least F and the joint of phrase N stands at word (Z + 1) and typed words F through Z is all among the mentioned-words of the location:
			now the deed meant is the deed-name entry;
			conjure up typed words F through Z;
			yes;
	no.

To conjure up (S - a snippet):
	let Z be the end of S;
	while word Z is noise:
		decrement Z;
	now the printed name of the passing-mention is the spoken form of S;
	now the description of the passing-mention is "";
	if typed word Z matches "[furniture-word]", now the description of the passing-mention is the other-furniture of the location;
	if word Z looks plural, now the passing-mention is plural-named;
	otherwise now the passing-mention is singular-named;
	move the passing-mention to the location;
	add the passing-mention to the props meant.

To explain the failure of (begun - a list of numbers):
	let singly be false;
	let severally be false;
	repeat with N running through the begun:
		choose row N in the Table of Phrases;
		if the first-slot entry is thing-slot or the first-slot entry is other-slot, now singly is true;
		if the first-slot entry is things-slot, now severally is true;
		if the second-slot entry is none-slot or the first-slot entry is other-slot, next;
		let Z be the word count minus the joint-length entry;
		let joined be whether or not the joint of phrase N stands at word (Z + 1);
		if joined is false, now Z is the word count;
		if typed words (opening-length entry + 1) through Z fills the first-slot entry:
			let the joiner be the joint entry;
			ask for the missing second-slot entry of "[working command][if joined is false] [joiner][end if]" instead;
	if the word count is greater than 1 and typed word (the word count) matches "[greetings-word]", conclude doubted-verdict saying "<<parser.unseen>>" instead;
	if singly is false and severally is false:
		now the topical text is the word meant by word 1 among "[the first words]" from length 3;
		conclude doubted-verdict saying "[if the topical text is empty]<<parser.unknown>>[otherwise]<<parser.near-verb>>[end if]" instead;
	repeat with N running from 1 to the word count:
		if severally is false and (typed word N matches "[all-word]" or typed word N matches "[and-word]"):
			conclude refused-verdict saying "<<parser.only-one>>" instead;
	repeat with N running through the begun:
		if the second-slot in row N of the Table of Phrases is not place-slot, next;
		let J be the joint-length in row N of the Table of Phrases;
		repeat with K running from 2 to the word count minus J:
			if the joint of phrase N stands at word K, conclude doubted-verdict saying "<<parser.unseen>>" instead;
	if the command ends in a crossing:
		if the compass number of the topical direction is -1, conclude doubted-verdict saying "[advice on the flight]" instead;
		conclude doubted-verdict saying "<<parser.scenery>>" instead;
	let Z be the word count;
	let known be whether or not typed word Z names a prop;
	if the command ends in fire or (known is false and word Z is mentioned here), conclude doubted-verdict saying "<<parser.scenery>>" instead;
	now the topical text is "";
	unless known is true or word Z is noise, now the topical text is the word meant by word Z among "[the words in view]" from length 5;
	conclude doubted-verdict saying "[if the topical text is empty]<<parser.unseen>>[otherwise]<<parser.near-noun>>[end if]".

To decide which text is the word meant by word (N - a number) among (T - a text) from length (L - a number):
	let the known be the substituted form of T;
	if word N is among the known, decide on "";
	decide on the substituted form of "[the near miss for word N among the known from length L]".

To say the words in view:
	repeat with item running through the scope-list:
		say "[if the item is a titled door][name-words of the item][otherwise][spoken name of the item][end if] ";
	unless in darkness, say the mentioned-words of the location.

To decide whether the last word occurs in (T - a text):
	let the sought be "[typed word (the word count)]" in lower case;
	let the lowered be T in lower case;
	repeat with N running from 1 to the number of unpunctuated words in the lowered:
		if unpunctuated word number N in the lowered is the sought, yes;
	no.

To decide whether the command ends in a crossing:
	if word (the word count) is noise or the crossings-start of the location is 0, no;
	repeat with N running from the crossings-start of the location to the number of rows in the Table of Crossings:
		choose row N in the Table of Crossings;
		if there is no brink entry or the brink entry is not the location, break;
		now the topical direction is the heading entry;
		now the topical barrier is the crossed entry;
		if a secret lies topical direction of the location, next;
		if the last word occurs in the topical barrier, yes;
	no.

To decide whether the command ends in fire:
	if word (the word count) is noise, no;
	repeat with way running through directions:
		let the beyond be the room beyond way of the location;
		if the beyond is an ablaze room and the last word occurs in "<<parser.fire-words>>", yes;
	no.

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
