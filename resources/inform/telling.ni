Book - Filling in the messages

The topical thing is an object that varies.
The topical other is an object that varies.
The topical namee is an object that varies.
The topical direction is a direction that varies.
The topical name is a text that varies.
The topical text is a text that varies.
The topical destination is a text that varies.
The topical barrier is a text that varies.
The topical count is a number that varies.
The topical items is a list of texts that varies.
The topical conjunction is a text that varies.
The topical ways is a text that varies.
Telling onward is a truth state that varies.
Naming by direction is a truth state that varies.

To say capitalised (T - a text):
	let U be the substituted form of T;
	if U is not empty, replace character number 1 in U with character number 1 in U in upper case;
	say U.

To say definite (item - an object):
	now the topical namee is the item;
	if the item is proper-named:
		say the item;
	otherwise:
		say "<<name.definite>>".

To decide which text is the words for going to (place - a room):
	if the destination of the place is empty, decide on the substituted form of "to [the place]";
	decide on the destination of the place.

To say topical side:
	if the compass number of the topical direction is -1, say topical direction instead;
	choose the row with a side-number of the side of the topical direction in the Table of Sides;
	say "[if telling onward is true][onward-text entry][otherwise][plain-text entry][end if]".

To say topical move: say the move-text corresponding to a side-number of the side of the topical direction in the Table of Sides.

To say topical hand: say the hand-text corresponding to a side-number of the side of the topical direction in the Table of Sides.

To say topical way: say "[if the topical ways is not empty][topical ways][otherwise if the compass number of the topical direction is -1][topical direction][otherwise]<<way>>[end if]".

To say topical step: say "[if the compass number of the topical direction is -1][topical direction][otherwise]<<step>>[end if]".

To say topical copula: say "[if the topical thing is plural-named]<<verb.are>>[otherwise]<<verb.is>>[end if]".

To begin a list joined by (T - a text):
	truncate the topical items to 0 entries;
	now the topical conjunction is T.

To say topical list:
	let N be the number of entries in the topical items;
	repeat with I running from 1 to N:
		say entry I of the topical items;
		if I is N minus 1:
			say " [topical conjunction] ";
		otherwise if I is less than N:
			say ", ".

To say topical several:
	say "[if the topical count is at most 20][topical count in words][otherwise][topical count][end if] ";
	if the topical thing is planned, say plural-title of the topical thing;
	otherwise carry out the printing the plural name activity with the topical thing.

To decide whether (item - a thing) is a duplicate of (peer - a thing): (- ({item}.plural && {peer}.plural && Identical({item}, {peer})) -).

To decide whether (item - a thing) is counted with (peer - a thing):
	if the item is the peer, yes;
	if the player wears the item or the player wears the peer, no;
	if the item is unplanned and the peer is unplanned:
		decide on whether or not the item is a duplicate of the peer and the printed name of the item is the printed name of the peer;
	decide on whether or not the like-group of the item is not 0 and the like-group of the item is the like-group of the peer.

To list (L - a list of things):
	begin a list joined by "<<list.and>>";
	let the told be a list of things;
	repeat with item running through L:
		if the item is listed in the told, next;
		now the topical count is 0;
		repeat with the peer running through L:
			if the item is counted with the peer:
				increment the topical count;
				add the peer to the told;
		now the topical thing is the item;
		add the substituted form of "[if the topical count is greater than 1][topical several][otherwise if the player wears the item]<<inventory.worn>>[otherwise][an item][end if]" to the topical items.

To decide whether the topical direction has a crossing:
	let N be the crossing row from the location towards the topical direction;
	if N is 0, no;
	now the topical barrier is the crossed in row N of the Table of Crossings;
	yes.

After printing the name of a thing (called the item) when the alias number of the item is not 0: say " ([alias number of the item])".

Rule for printing the name of a planned door (called the gate) when the gate is untitled or (naming by direction is true and (story-style is false or the gate is a stair-flight)):
	let the earlier direction be the topical direction;
	now the topical direction is the way through the gate;
	if the gate is a stair-flight:
		now the topical text is the printed name of the gate;
		say "<<name.flight.by-direction>>";
	otherwise if naming by direction is true or the asking which do you mean activity is going on:
		say "[if the gate is an archway]<<name.opening.by-direction>>[otherwise]<<name.door.by-direction>>[end if]";
	otherwise:
		let the beyond be the back side of the gate;
		if the beyond is the location, now the beyond is the front side of the gate;
		now the topical destination is the words for going to the beyond;
		say "[if the gate is an archway]<<name.opening>>[otherwise]<<name.door>>[end if]";
	now the topical direction is the earlier direction.

Rule for printing the name of a wall-aperture (called the pane) when naming by direction is true:
	now the topical direction is the way through the pane;
	now the topical text is the printed name of the pane;
	say "<<name.window.by-direction>>".

[Each rule that answers for an action finds its nouns in the blanks.]

To fill in the nouns:
	if the noun is a thing, now the topical thing is the noun;
	if the second noun is a thing, now the topical other is the second noun.

The fill in the nouns rule is listed before the report stage rule in the specific action-processing rules.
This is the fill in the nouns rule: fill in the nouns.
