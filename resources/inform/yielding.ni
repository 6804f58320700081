Chapter - What you have told the parser

Section - Your Understand lines

[A command goes to Inform's parser if it has the shape of a line of grammar that is neither Inform's nor the story's.]

Include (-
Array EnfiladeParticles --> 33;
Array EnfiladeVerb -> 64;
Array EnfiladeVerbParse --> 64;
Global EnfiladeNextLine;
! How many lines the first word has. Those of the testing commands do not count.
[ EnfiladeFirstLine word;
	word = parse-->1;
	if (WordCount() == 0 || word == 0 || (word->#dict_par1) & 3 ~= 1) return 0;
	EnfiladeNextLine = VM_CommandTableAddress(DictionaryWordToVerbNum(word)) + 1;
	return (EnfiladeNextLine - 1)->0;
];
! Whether the next line's fixed words are in the command, with room between them for its tokens. It notes where they are.
[ EnfiladeNextLineFits i w gap;
	EnfiladeNextLine = UnpackGrammarLine(EnfiladeNextLine);
	EnfiladeParticles-->0 = 0;
	for (w = 2 : line_token-->i ~= ENDIT_TOKEN : i++) {
		if (line_ttype-->i ~= PREPOSITION_TT) {
			gap = true;
			if (line_ttype-->i ~= GPR_TT) w++;
			continue;
		}
		while (gap && w <= WordCount() && PrepositionChain(WordFrom(w, parse), i) == -1) w++;
		if (w > WordCount() || PrepositionChain(WordFrom(w, parse), i) == -1) rfalse;
		EnfiladeParticles-->0 = EnfiladeParticles-->0 + 1;
		EnfiladeParticles-->(EnfiladeParticles-->0) = w++;
		gap = false;
		while (line_token-->(i + 1) ~= ENDIT_TOKEN && (line_token-->(i + 1))->0 & $10) i++;
	}
	return (w == WordCount() + 1 || (gap && w <= WordCount()));
];
[ EnfiladeIsThisVerb txt word;
	VM_PrintToBuffer(EnfiladeVerb, 60, TEXT_TY_Say, txt);
	VM_Tokenise(EnfiladeVerb, EnfiladeVerbParse);
	word = EnfiladeVerbParse-->1;
	return (word && (word->#dict_par1) & 1 && DictionaryWordToVerbNum(word) == DictionaryWordToVerbNum(parse-->1));
];
-).

To decide which number is the count of the verb's lines: (- EnfiladeFirstLine() -).
To decide whether the verb's next line fits: (- EnfiladeNextLineFits() -).
To decide which action name is the action of that line: (- action_to_be -).
To decide which number is particle (N - a number) of that line: (- (EnfiladeParticles-->{N}) -).
To decide whether (T - a text) is a name of the verb: (- EnfiladeIsThisVerb({-by-reference:T}) -).

Yours-matched is a truth state that varies.

To decide whether that line is a usual one:
	repeat through the Table of Usual Grammar:
		unless the verb-action entry is the action of that line and the verb-name entry is a name of the verb, next;
		let usual be true;
		repeat with N running from 1 to particle 0 of that line:
			unless word (particle N of that line) is among the verb-particles entry, now usual is false;
		if usual is true, yes;
	no.

To decide whether a line of yours fits the command:
	let the lines be the count of the verb's lines;
	repeat with N running from 1 to the lines:
		if the verb's next line fits and not (that line is a usual one), yes;
	no.

Section - Your choices of noun

Include (-
! What a rulebook or an activity makes of an action that has not yet begun.
[ EnfiladeSuppose test act one two was_action was_one was_two result;
	was_action = action; was_one = noun; was_two = second;
	action = act; action_to_be = act; noun = one; second = two; actor = player; act_requester = nothing;
	result = test();
	action = was_action; noun = was_one; second = was_two;
	return result;
];
[ EnfiladeAllIncludes obj vetoed;
	obj = noun;
	BeginActivity(DECIDING_WHETHER_ALL_INC_ACT, obj);
	vetoed = (ForActivity(DECIDING_WHETHER_ALL_INC_ACT, obj) && RulebookFailed());
	EndActivity(DECIDING_WHETHER_ALL_INC_ACT, obj);
	return ~~vetoed;
];
-).

To decide which number is the likelihood of (act - an action name) with (one - an object) and (two - an object): (- EnfiladeSuppose(CheckDPMR, {act}, {one}, {two}) -).
To decide whether all takes in (item - an object) for (act - an action name): (- EnfiladeSuppose(EnfiladeAllIncludes, {act}, {item}) -).

[The story has its own ways of doing what these two do.]

Weighing is a truth state that varies.
The very unlikely to mean taking what's already carried rule does nothing when weighing is true.
The exclude people from drop all rule does nothing when weighing is true.

To decide whether your rules let all include (item - a thing):
	now weighing is true;
	let included be whether or not all takes in the item for the action behind the deed meant;
	now weighing is false;
	decide on included.

To decide which list of things is those of (L - a list of things) that you favour in slot (slot - a number):
	let the best be a list of things;
	let the highest be 0;
	now weighing is true;
	repeat with item running through L:
		let N be 0;
		if the slot is 1, now N is the likelihood of the action behind the deed meant with the item and nothing;
		otherwise now N is the likelihood of the action behind the deed meant with the leading prop and the item;
		if N is greater than the highest:
			now the highest is N;
			truncate the best to 0 entries;
		if N is the highest, add the item to the best;
	now weighing is false;
	decide on the best.

Section - Your pronouns

[Inform's pronouns are aimed before an action, so that any that has another meaning afterwards was set by you.]

The pronouns watched is a list of objects that varies.

To watch for pronouns:
	share the antecedents;
	truncate the pronouns watched to 0 entries;
	repeat with N running from 1 to 4:
		add the meaning of Inform's pronoun N to the pronouns watched.

To share the antecedents:
	let the lady be the female antecedent;
	if the lady is nothing, now the lady is the personal antecedent;
	aim Inform's pronouns at the singular antecedent and the plural antecedent and the personal antecedent and the lady.

To take up the pronouns that you have set:
	repeat with N running from 1 to the number of entries in the pronouns watched:
		let the item be the meaning of Inform's pronoun N;
		if the item is a thing and the item is not entry N of the pronouns watched, note the item as an antecedent;
	truncate the pronouns watched to 0 entries.
