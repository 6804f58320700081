Book - Understanding the player

[The story's own phrases are read here first, just as the play pane reads them, and then tried as ordinary actions. All else goes to Inform's parser: its other verbs, and your own Understand lines.]

Chapter - Words

Include (-
[ EnfiladeIsLetter i c;
	if (i < 0 || i >= buffer-->0) rfalse;
	c = buffer->(WORDSIZE + i);
	if ((c >= 48 && c <= 57) || (c >= 65 && c <= 90) || (c >= 97 && c <= 122)) rtrue;
	return (c >= 192 && c ~= 215 && c ~= 247);
];
[ EnfiladeTokenise;
	VM_Tokenise(buffer, parse);
	num_words = WordCount(); players_command = 100 + num_words;
];
! Leaves only small letters and figures, the apostrophes and hyphens within words, commas and full stops.
[ EnfiladeTidy i c d;
	for (i = 0 : i < buffer-->0 : i++) {
		c = buffer->(WORDSIZE + i);
		d = 0; if (i + 1 < buffer-->0) d = buffer->(WORDSIZE + i + 1);
		if (EnfiladeIsLetter(i)) c = CharToCase(c, 0);
		else if (c == 39 or 45) { if (EnfiladeIsLetter(i - 1) == false || EnfiladeIsLetter(i + 1) == false) c = 32; }
		else if (c == 46) { if (d >= 48 && d <= 57) c = 32; }
		else if (c ~= 44) c = 32;
		buffer->(WORDSIZE + i) = c;
	}
	EnfiladeTokenise();
];
[ EnfiladeSayLine after i;
	if (after > 0) i = WordAddress(after) + WordLength(after) - buffer - WORDSIZE;
	for (: i < buffer-->0 : i++) print (char) buffer->(WORDSIZE + i);
];
[ EnfiladeLoad txt;
	VM_PrintToBuffer(buffer, INPUT_BUFFER_LEN - WORDSIZE, TEXT_TY_Say, txt);
	EnfiladeTokenise();
];
Array EnfiladeKept --> 7;
! Whether an object's names take in a word, perhaps only after an earlier one.
[ EnfiladeKnows obj earlier w i n;
	for (i = 0 : i < 7 : i++) EnfiladeKept-->i = parse-->i;
	if (earlier) { for (i = 1 : i <= 3 : i++) parse-->i = parse-->(3 * earlier - 3 + i); n = 1; }
	for (i = 1 : i <= 3 : i++) parse-->(3 * n + i) = parse-->(3 * w - 3 + i);
	n++; parse-->0 = n; num_words = n; wn = 1; indef_mode = 0; allow_plurals = true;
	w = TryGivenObject(obj, true);
	for (i = 0 : i < 7 : i++) parse-->i = EnfiladeKept-->i;
	num_words = WordCount();
	return (w >= n);
];
! Whether an object's names take in some words as one phrase.
[ EnfiladeKnowsPhrase obj from to;
	wn = from; indef_mode = 0; allow_plurals = true;
	return (TryGivenObject(obj, true) > to - from);
];
Array EnfiladeText -> 32008;
! 0 if two runs of letters are the same; 1 if the first lacks a letter or has two swapped; 2 if it has one more or other; else 3.
[ EnfiladeSlips one m two n least head tail;
	least = m; if (n < m) least = n;
	while (head < least && one->head == two->head) head++;
	while (head + tail < least && one->(m - 1 - tail) == two->(n - 1 - tail)) tail++;
	m = m - head - tail; n = n - head - tail;
	if (m == 0 && n == 0) return 0;
	if (m == 0 && n == 1) return 1;
	if (m == 1 && n <= 1) return 2;
	if (m == 2 && n == 2 && one->head == two->(head + 1) && one->(head + 1) == two->head) return 1;
	return 3;
];
! Whether a text has a word that differs from a typed one in one of those ways. One that differs is printed.
[ EnfiladeSeek w txt slips size i j letters;
	size = VM_PrintToBuffer(EnfiladeText, 32000, TEXT_TY_Say, txt);
	letters = EnfiladeText + WORDSIZE;
	for (i = 0 : i < size : i = j + 1) {
		for (j = i : j < size && letters->j ~= 32 : j++) ;
		if (slips && (j - i < 3 || WordLength(w) < 3)) continue;
		if (EnfiladeSlips(WordAddress(w), WordLength(w), letters + i, j - i) == slips) {
			if (slips) for (: i < j : i++) print (char) letters->i;
			rtrue;
		}
	}
	rfalse;
];
[ EnfiladeNearMiss w txt least;
	if (EnfiladeSeek(w, txt, 1) == false && WordLength(w) >= least) EnfiladeSeek(w, txt, 2);
];
[ EnfiladeInitial c;
	if (WordCount()) c = WordAddress(1)->0;
	if (c >= 97 && c <= 122) return c - 96;
	return 27;
];
[ EnfiladeLooksPlural w at n;
	at = WordAddress(w); n = WordLength(w);
	if (n < 3 || at->(n - 1) ~= 115 || at->(n - 2) == 115 or 105 or 117 or 39) rfalse;
	return (at->(n - 3) >= 97 && at->(n - 3) <= 122);
];
[ EnfiladePronoun word obj;
	if (obj) SetPronoun(word, obj); else SetPronoun(word, NULL);
];
[ EnfiladeAntecedent n obj;
	obj = LanguagePronouns-->(3 * n);
	if (obj == NULL) return 0;
	return obj;
];
-).

To tidy the command: (- EnfiladeTidy(); -).
To say the line after word (N - a number): (- EnfiladeSayLine({N}); -).
To load the command (T - a text): (- EnfiladeLoad({-by-reference:T}); -).
To take the answer as the command: (- VM_CopyBuffer(buffer, buffer2); EnfiladeTokenise(); -).
To decide which number is the word count: (- WordCount() -).
To decide which snippet is typed words (F - a number) through (B - a number): (- (100 * {F} + {B} - {F} + 1) -).
To decide which snippet is typed word (N - a number): (- (100 * {N} + 1) -).
To decide which number is the start of (S - a snippet): (- ({S} / 100) -).
To decide which number is the end of (S - a snippet): (- ({S} / 100 + {S} % 100 - 1) -).
To decide whether word (N - a number) is a comma: (- (WordAddress({N})->0 == 44) -).
To decide whether word (N - a number) is a full stop: (- (WordAddress({N})->0 == 46) -).
To decide whether (item - an object) knows word (N - a number) after word (M - a number): (- EnfiladeKnows({item}, {M}, {N}) -).
To decide whether (item - an object) knows the phrase from (F - a number) to (B - a number): (- EnfiladeKnowsPhrase({item}, {F}, {B}) -).
To decide whether (item - an object) has names: (- ({item}.&name || {item}.parse_name) -).
To decide whether word (N - a number) is a plural to Inform: (- (WordFrom({N}, parse) && ((WordFrom({N}, parse))->#dict_par1) & 4) -).
To decide whether the first word is a verb of Inform's: (- (parse-->1 && ((parse-->1)->#dict_par1) & 1) -).
To decide whether word (N - a number) is among (T - a text): (- EnfiladeSeek({N}, {-by-reference:T}, 0) -).
To say the near miss for word (N - a number) among (T - a text) from length (L - a number): (- EnfiladeNearMiss({N}, {-by-reference:T}, {L}); -).
To decide which number is the initial's place in the alphabet: (- EnfiladeInitial() -).
To decide whether word (N - a number) looks plural: (- EnfiladeLooksPlural({N}) -).
To make (S - a snippet) the topic: (- parsed_number = {S}; consult_from = {S} / 100; consult_words = {S} % 100; -).
To count the line for undo: (- IterationsOfTurnSequence++; -).
To aim Inform's pronouns at (one - an object) and (many - an object) and (male one - an object) and (female one - an object):
	(- EnfiladePronoun('it', {one}); EnfiladePronoun('them', {many}); EnfiladePronoun('him', {male one}); EnfiladePronoun('her', {female one}); -).
To decide which object is the meaning of Inform's pronoun (N - a number): (- EnfiladeAntecedent({N}) -).

To decide whether word (N - a number) is noise:
	decide on whether or not word N is a comma or typed word N matches "[noise-word]".

To decide which text is the spoken form of (S - a snippet):
	let T be "";
	repeat with N running from the start of S to the end of S:
		unless word N is noise, now T is the substituted form of "[T][unless T is empty] [end if][typed word N]";
	decide on T.

To decide whether (S - a snippet) is all noise:
	repeat with N running from the start of S to the end of S:
		unless word N is noise, no;
	yes.

To decide whether (S - a snippet) is all among (T - a text):
	if T is empty or S is all noise, no;
	repeat with N running from the start of S to the end of S:
		unless word N is noise or word N is among T, no;
	yes.

To decide whether the topic has (L - a list of texts):
	repeat with the wanted running through L:
		let used be false;
		repeat with N running from the start of the topic understood to the end of the topic understood:
			if word N is among the wanted, now used is true;
		if used is false, no;
	yes.

[Its whole name. What you have added has no spoken name but its printed one.]

To decide whether (item - an object) is spoken of as (T - a text):
	if the spoken name of the item is not empty, decide on whether or not T is the spoken name of the item;
	let the name be the substituted form of "[printed name of the item]";
	decide on whether or not T is the name in lower case.

To decide whether (item - an object) answers to (S - a snippet):
	if the item answers word by word to S, yes;
	let F be the start of S;
	while F is less than the end of S and word F is noise:
		increment F;
	decide on whether or not F + 1 is less than the end of S and the item knows the phrase from F to the end of S.

To decide whether (item - an object) answers word by word to (S - a snippet):
	let the earlier be 0;
	repeat with N running from the start of S to the end of S:
		if word N is noise, next;
		unless the item knows word N after word 0 or (the earlier is not 0 and the item knows word N after word earlier) or (N is less than the end of S and the item knows word (N + 1) after word N):
			if the item is not a thing or the alias number of the item is 0, no;
			unless word N is among "[alias number of the item] [plural-words of the item]", no;
		now the earlier is N;
	if the earlier is not 0 and the item is a door and the spoken form of S is "to", no;
	decide on whether or not the earlier is not 0.
