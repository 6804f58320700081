Chapter - Nouns

The singular antecedent is an object that varies. The plural antecedent is an object that varies.
The personal antecedent is an object that varies. The female antecedent is an object that varies.
The scope-list is a list of things that varies.

Definition: a thing is called-her if it is a female person.

To note (item - a thing) as an antecedent:
	if the item is plural-named:
		now the plural antecedent is the item;
	otherwise if the item is called-her:
		now the female antecedent is the item;
	otherwise if the item is a person and the item is not an animal:
		now the personal antecedent is the item;
	if the item is singular-named and (the item is not a person or the item is an animal or the item is neuter), now the singular antecedent is the item.

[The plan's people are either "him" or "her", until there is somebody whom you have made female.]

To decide whether (S - a snippet) means a woman of (L - a list of things):
	unless S matches "her", no;
	repeat with item running through L:
		if the item is called-her, yes;
	decide on whether or not the female antecedent is a thing.

To decide which list of things is those of (L - a list of things) named by (S - a snippet):
	let the meant be an object;
	let pronominal be true;
	let feminine be false;
	if S matches "[it-word]":
		now the meant is the singular antecedent;
	otherwise if S matches "[them-word]":
		now the meant is the plural antecedent;
	otherwise if S matches "[him-word]":
		if S means a woman of L, now feminine is true;
		now the meant is the personal antecedent;
		if feminine is true, now the meant is the female antecedent;
	otherwise:
		now pronominal is false;
	let anyone be whether or not the meant is nothing and S matches "[him-word]";
	let the named be a list of things;
	repeat with item running through L:
		if pronominal is false:
			if the item answers to S, add the item to the named;
		otherwise if the meant is a thing:
			if the item is the meant or the item is the true-self of the meant, add the item to the named;
		otherwise if anyone is true and the item is a person:
			if feminine is whether or not the item is called-her, add the item to the named;
	decide on the named.

To decide whether (S - a snippet) names a prop:
	decide on whether or not those of the scope-list named by S is not empty.

To decide whether (S - a snippet) begins with all:
	decide on whether or not typed word (the start of S) matches "[all-word]".

[A plural such as "coins", where they are a kind of yours, means them all.]

To decide whether (S - a snippet) means several:
	if S begins with all, yes;
	unless word (the end of S) is a plural to Inform, no;
	let L be those of the scope-list named by S;
	repeat with item running through L:
		if the item is planned, no;
	decide on whether or not the number of entries in L is greater than 1.

The wanted items is a list of snippets that varies. The excepted items is a list of snippets that varies.

To divide the list (S - a snippet):
	truncate the wanted items to 0 entries;
	truncate the excepted items to 0 entries;
	let excepting be false;
	let F be the start of S;
	let Z be the end of S;
	repeat with N running from the start of S to Z + 1:
		if N is greater than Z or word N is a comma or typed word N matches "[but-word]" or typed word N matches "[and-word]":
			if N is greater than F and excepting is false, add typed words F through (N - 1) to the wanted items;
			if N is greater than F and excepting is true, add typed words F through (N - 1) to the excepted items;
			now F is N + 1;
			if N is at most Z and typed word N matches "[but-word]", now excepting is true.

To decide whether (S - a snippet) names some props:
	divide the list S;
	if the wanted items is empty, no;
	let L be the wanted items;
	add the excepted items to L;
	repeat with the piece running through L:
		unless (the piece begins with all and the piece is all noise) or the piece names a prop, no;
	yes.

Definition: a thing is wall-set if it is a door or it is a wall-aperture.

[The stock verbs are those that are only data.]

To decide which stock-sort is the sort meant by (act - a deed):
	if there is a deed-name of act in the Table of Stock Verbs, decide on the sort-suited corresponding to a deed-name of act in the Table of Stock Verbs;
	decide on no-sort.

To decide whether (act - a deed) counts as stock: decide on whether or not the sort meant by the act is not no-sort.

To decide whether (act - a deed) brings a thing: decide on whether or not the sort meant by the act is held-sort or the sort meant by the act is gift-sort.

To decide whether (item - a thing) is of the sort for (act - a deed):
	if the act brings a thing, decide on whether or not the holder of the item is the player;
	if the sort meant by the act is:
		-- person-sort: decide on whether or not the item is a person;
		-- switch-sort: decide on whether or not the item is switch-fitted;
		-- light-sort: decide on whether or not the item is switch-fitted and the item is light-giving;
		-- way-sort: decide on whether or not the item is wall-set;
	decide on whether or not the item is not a door.

To decide whether (item - a thing) suits (act - a deed):
	if the act counts as stock, decide on whether or not the item is of the sort for the act;
	if the act is switch-on-deed, decide on whether or not the item has a switch and the item is not switched on;
	if the act is switch-off-deed, decide on whether or not the item is switched on;
	if the act is flick-deed, decide on whether or not the item has a switch;
	if the act is open-deed, decide on whether or not the item is shut;
	if the act is close-deed, decide on whether or not the item has a lid and the item is open;
	if the act is unlock-deed or the act is unlock-with-deed, decide on whether or not the item is under lock;
	if the act is lock-deed or the act is lock-with-deed, decide on whether or not the item has a lid and the item is unlocked;
	if the act is take-deed or the act is take-from-deed, decide on whether or not the item can be carried off and the holder of the item is not the player;
	if the act is wear-deed, decide on whether or not the item is wearable and the player does not wear the item;
	if the act is remove-deed, decide on whether or not the player wears the item;
	if the act is drop-deed or the act is put-in-deed or the act is put-on-deed, decide on whether or not the holder of the item is the player;
	if the act is read-deed, decide on whether or not the item is not wall-set and the description of the item is not empty;
	if the act is go-through-deed, decide on whether or not the item is a door or the item is enterable;
	if the act is look-through-deed, decide on whether or not the item is a wall-aperture;
	if the act is sit-deed, decide on whether or not the item is sittable or the item is enterable;
	if the act is talk-deed or the act is ask-deed, decide on whether or not the item is a person;
	decide on whether or not the item is not a door.

To decide whether (item - a thing) serves (act - a deed):
	if the sort meant by the act is gift-sort, decide on whether or not the item is a person;
	if the act counts as stock, decide on whether or not the item is not a door;
	if the act is lock-with-deed or the act is unlock-with-deed, decide on whether or not the holder of the item is the player;
	decide on whether or not the item is a container or the item is a supporter.

To decide whether (item - a thing) is exactly (T - a text):
	if the item is unplanned, decide on whether or not the item is spoken of as T;
	if the item is a titled door and T is the name-words of the item, yes;
	if the item is wall-set, decide on whether or not T is the substituted form of "[way through the item] [spoken name of the item]";
	if T is the spoken name of the item, yes;
	decide on whether or not the alias number of the item is not 0 and T is the substituted form of "[spoken name of the item] [alias number of the item]".

[A thing of yours takes the place of the plan's scenery or stairs that go by the same words.]

To decide which list of things is (L - a list of things) without what you have replaced:
	let the kept be a list of things;
	let replaced be false;
	repeat with item running through L:
		if the item is unplanned, now replaced is true;
		unless the item is plan-scenery or the item is a stair-flight, add the item to the kept;
	if replaced is true, decide on the kept;
	decide on L.

[Of the props that some words name: the one whose whole name they are, else those that your rules say the player means, else those that suit, else those in reach, else the one whose name is their plural. Of namesakes that are called by their plural, the first. The slot is 1 or 2, or 0 for an answer.]

To decide which list of things is the likeliest of (L - a list of things) for (S - a snippet) in slot (slot - a number):
	let the best be those of L named by S;
	if the number of entries in the best is less than 2, decide on the best;
	now the best is the best without what you have replaced;
	let T be the spoken form of S;
	repeat with the round running from 1 to 4:
		let the better be a list of things;
		repeat with item running through the best:
			if the round is 1 and the item is exactly T, add the item to the better;
			if the round is 2 and the slot is 1 and the item suits the deed meant, add the item to the better;
			if the round is 2 and the slot is 2 and the item serves the deed meant, add the item to the better;
			if the round is 3:
				unless the item is out of reach, add the item to the better;
			if the round is 4 and the item is not wall-set:
				if the spoken name of the item is the substituted form of "[T]s" or the spoken name of the item is the substituted form of "[T]es", add the item to the better;
		if the better is not empty, now the best is the better;
		if the round is 1 and the slot is not 0, now the best is those of the best that you favour in slot slot;
	let the distinct be a list of things;
	repeat with item running through the best:
		let fresh be true;
		repeat with the peer running through the distinct:
			if the item is unplanned and the item is counted with the peer, now fresh is false;
		if fresh is true, add the item to the distinct;
	now the best is the distinct;
	let the foremost be entry 1 of the best;
	if the alias number of the foremost is not 0 and word (the end of S) is among the plural-words of the foremost, truncate the best to 1 entries;
	decide on the best.

To decide which list of things is all that is meant by (S - a snippet):
	let L be a list of things;
	repeat with item running through the sight-list:
		let meant be false;
		if the deed meant is take-deed:
			if the item suits take-deed and the item is described and the holder of the item is not a person and the item does not enclose the player:
				unless the player encloses the item or the item is out of reach, now meant is true;
		otherwise if the deed meant is take-from-deed:
			if the item suits take-deed and the item is described and the holder of the item is the other meant, now meant is true;
		otherwise if the player carries the item and the item is not the other meant:
			now meant is true;
		if meant is true and your rules let all include the item, add the item to L;
	if S is all noise, decide on L;
	decide on those of L named by S.
