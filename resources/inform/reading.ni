Chapter - Phrases

A slot-type is a kind of value. The slot-types are none-slot, thing-slot, things-slot, other-slot, direction-slot and place-slot.

[A command is understood, or leads to a question, or is refused. One that is only doubted gets a second try by Inform's parser.]

A verdict is a kind of value. The verdicts are clear-verdict, which-verdict, what-verdict, refused-verdict and doubted-verdict.

The latest verdict is a verdict that varies. The reply due is a text that varies.
The deed meant is a deed that varies. The way meant is a direction that varies. The place meant is a snippet that varies.
The props meant is a list of things that varies. The other meant is an object that varies. The leading prop is an object that varies.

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
	now the leading prop is nothing;
	let the chosen be a list of things;
	repeat with the piece running through the wanted items:
		if several is true and the piece means several, next;
		let the item be the one settled on among the likeliest of the scope-list for the piece in slot 1;
		if the item is nothing, stop;
		add the item to the chosen;
	if the second-slot entry is other-slot or the first-slot entry is other-slot:
		if the chosen is not empty, now the leading prop is entry 1 of the chosen;
		now the other meant is the one settled on among the likeliest of the scope-list for T in slot 2;
		if the other meant is nothing, stop;
	repeat with the piece running through the wanted items:
		if several is true and the piece means several:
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
	unless one of the verbed names a mention or one of the verbed names a tool, explain the failure of the verbed.

[In "tune the piano with the wrench", a tool that a rule asks for goes without saying. Any other is used on the thing.]

To decide whether one of (begun - a list of numbers) names a tool:
	repeat with N running through the begun:
		unless phrase N takes one object at its end, next;
		let F be the opening-length in row N of the Table of Phrases plus 1;
		repeat with K running from F + 1 to the word count minus 1:
			if typed word K matches "[with-word]" and typed words F through (K - 1) names a prop and typed words (K + 1) through the word count names a prop:
				now the deed meant is use-on-deed;
				choose the props of typed words (K + 1) through the word count and typed words F through (K - 1) by phrase (the phrase for using);
				if the latest verdict is clear-verdict and entry 1 of the props meant is a tool for the other meant:
					now the deed meant is the deed-name in row N of the Table of Phrases;
					now entry 1 of the props meant is the other meant;
					now the other meant is nothing;
				yes;
	no.

To decide whether phrase (N - a number) takes one object at its end:
	choose row N in the Table of Phrases;
	if the second-slot entry is not none-slot or the joint-length entry is not 0, no;
	decide on whether or not the first-slot entry is thing-slot or the first-slot entry is things-slot.

To decide which number is the phrase for using:
	repeat with N running from 1 to the number of rows in the Table of Phrases:
		if the deed-name in row N of the Table of Phrases is use-on-deed, decide on N;
	decide on 0.

To decide whether (implement - a thing) is a tool for (item - an object):
	if the holder of the implement is not the player, no;
	repeat through the Table of Tools:
		if the tool-held entry is the implement and the tool-target entry is the item, yes;
	no.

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
		unless Z is at least F and the joint of phrase N stands at word (Z + 1), next;
		if typed words F through Z is all among the mentioned-words of the location:
			conjure up typed words F through Z;
		otherwise unless typed words F through Z recalls the last mention:
			next;
		now the deed meant is the deed-name in row N of the Table of Phrases;
		move the passing-mention to the location;
		add the passing-mention to the props meant;
		yes;
	no.

The mention-site is an object that varies.

To decide whether (S - a snippet) recalls the last mention:
	if the mention-site is not the location, no;
	if the passing-mention is plural-named, decide on whether or not S matches "[them-word]" and the plural antecedent is the passing-mention;
	decide on whether or not S matches "[it-word]" and the singular antecedent is the passing-mention.

To conjure up (S - a snippet):
	let Z be the end of S;
	while word Z is noise:
		decrement Z;
	now the printed name of the passing-mention is the spoken form of S;
	now the description of the passing-mention is "";
	if typed word Z matches "[furniture-word]", now the description of the passing-mention is the other-furniture of the location;
	if word Z looks plural, now the passing-mention is plural-named;
	otherwise now the passing-mention is singular-named;
	now the mention-site is the location.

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
	repeat with N running through the begun:
		unless known is true and phrase N takes one object at its end, next;
		let F be the opening-length in row N of the Table of Phrases plus 1;
		let K be F;
		while K is less than Z and typed words F through K is all noise:
			increment K;
		let the last-understood be 0;
		while K is less than Z and typed words F through K names a prop:
			unless word K is noise, now the last-understood is K;
			increment K;
		if the last-understood is not 0 and K is less than Z and not (typed word K names a prop):
			now the topical text is the substituted form of "[typed words 1 through the last-understood]";
			conclude doubted-verdict saying "<<parser.partly>>" instead;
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
		if the item is undescribed, next;
		if the item is unplanned, say "[the substituted form of the printed name of the item in lower case] ";
		otherwise say "[if the item is a titled door][name-words of the item][otherwise][spoken name of the item][end if] ";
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
		if the crossing row from the location towards the topical direction is 0, next;
		if the last word occurs in the topical barrier, yes;
	no.

To decide whether the command ends in fire:
	if word (the word count) is noise, no;
	repeat with way running through directions:
		let the beyond be the room beyond way of the location;
		if the beyond is an ablaze room and the last word occurs in "<<parser.fire-words>>", yes;
	no.
