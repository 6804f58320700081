Volume 4 - The rules of play

Book - Facing

[Directions are numbered counterclockwise from north, and sides clockwise from straight ahead.]

A direction has a number called the compass number. The compass number of a direction is usually -1.
The compass number of north is 0. The compass number of northwest is 1. The compass number of west is 2. The compass number of southwest is 3. The compass number of south is 4. The compass number of southeast is 5. The compass number of east is 6. The compass number of northeast is 7.

The search order is always {north, northwest, west, southwest, south, southeast, east, northeast, up, down}.

To decide which number is the side of (way - a direction):
	if the compass number of the way is -1, decide on -1;
	let eighths be 8 plus the compass number of the facing;
	decrease eighths by the compass number of the way;
	decide on the remainder after dividing eighths by 8.

To decide which direction is the direction on side (N - a number):
	let eighths be 8 plus the compass number of the facing;
	decrease eighths by N;
	let I be the remainder after dividing eighths by 8;
	decide on entry (I + 1) of the search order.

To decide which list of directions is the ways as told:
	if story-style is true, decide on {north, northeast, east, southeast, south, southwest, west, northwest, up, down};
	let L be a list of directions;
	repeat through the Table of Sides:
		add the direction on side side-number entry to L;
	add {up, down} to L;
	decide on L.

To decide which direction is the way through (gate - an object):
	if the gate is a wall-aperture, decide on entry 1 of the outlook-ways of the gate;
	if the gate is yet-unfound, decide on inside;
	repeat with way running through directions:
		if the room-or-door way from the location is the gate, decide on the way;
	decide on inside.

[A secret door is neither a way on nor anything to cross.]

To decide whether a secret lies (way - a direction) of (place - a room):
	let the next be the room-or-door way from the place;
	decide on whether or not the next is a yet-unfound door.

To decide which object is the way-on (way - a direction) from (place - a room):
	if a secret lies way of the place, decide on nothing;
	decide on the room-or-door way from the place.

To decide which object is the room beyond (way - a direction) of (place - a room):
	if a secret lies way of the place, decide on nothing;
	decide on the room truly beyond way of the place.

To decide which object is the room truly beyond (way - a direction) of (place - a room):
	let the next be the room-or-door way from the place;
	if the next is a door:
		if the front side of the next is the place, decide on the back side of the next;
		decide on the front side of the next;
	decide on the next.

To decide which number is the crossing row from (place - a room) towards (way - a direction):
	if the crossings-start of the place is 0 or a secret lies way of the place, decide on 0;
	repeat with N running from the crossings-start of the place to the number of rows in the Table of Crossings:
		choose row N in the Table of Crossings;
		if there is no brink entry or the brink entry is not the place, break;
		if the heading entry is the way, decide on N;
	decide on 0.

First carry out going (this is the face the way you went rule):
	if the noun is a direction and the compass number of the noun is not -1, now the facing is the noun.

Book - What is in sight

The sight-list is a list of things that varies.

To decide whether (item - an object) is out of reach:
	if the item is not a thing or the item is a door, no;
	decide on whether or not the item is planned and the location of the item is not the location.

To decide whether (item - an object) is shut:
	if the item is a door or the item is a container:
		if the item is closed, yes;
	no.

To decide whether (item - an object) has a lid:
	if the item is a door or the item is a container:
		if the item is openable, yes;
	no.

To decide whether (item - an object) is under lock:
	if the item has a lid and the item is locked, yes;
	no.

To decide whether (item - an object) can be carried off:
	decide on whether or not the item is a portable thing and the item is not a person and the item is not scenery.

To decide which list of things is the things seen in (owner - an object):
	let L be a list of things;
	if the owner is shut, decide on L;
	let the item be the first thing held by the owner;
	while the item is not nothing:
		if the item is a thing and the item is not a door and the item is not a wall-aperture and the item is not the player and the item is not the passing-mention, add the item to L;
		now the item is the next thing held after the item;
	if the number of entries in L is greater than 1, sort L in telling-rank order;
	decide on L.

To decide whether (item - a thing) shows from afar:
	if the holder of the item is not the home of the item or the item is scenery or the home of the item is a dark room, no;
	yes.

To decide which list of numbers is the rows in view:
	let L be a list of numbers;
	if the views-start of the location is 0 or in darkness, decide on L;
	repeat with N running from the views-start of the location to the number of rows in the Table of Views:
		choose row N in the Table of Views;
		if there is no viewpoint entry or the viewpoint entry is not the location, break;
		if the sight entry shows from afar, add N to L;
	decide on L.

To decide which list of things is the apertures at hand:
	let L be a list of things;
	if in darkness, decide on L;
	let the item be the first thing held by the location;
	while the item is not nothing:
		if the item is a wall-aperture, add the item to L;
		now the item is the next thing held after the item;
	if the number of entries in L is greater than 1, sort L in telling-rank order;
	decide on L.

To decide which list of things is the things seen through (pane - a thing):
	let L be a list of things;
	repeat with item running through the outlook-things of the pane:
		if the item shows from afar, add the item to L;
	decide on L.

To gather what is in (owner - an object):
	repeat with item running through the things seen in the owner:
		add the item to the sight-list;
		if the first thing held by the item is not nothing, gather what is in the item.

[Scenery follows the player about its room, and may give light.]

To take stock of the light:
	repeat with item running through the roomwide scenery:
		let the spot be the holder of the item;
		if the spot is a room and the spot is not the location and the entirety of the spot is the entirety of the location, move the item to the location;
	surreptitiously reckon darkness.

[Things in sight that have the same name are numbered.]

To survey the surroundings:
	take stock of the light;
	repeat with item running through the sight-list:
		now the alias number of the item is 0;
	truncate the sight-list to 0 entries;
	gather what is in the player;
	if not in darkness:
		gather what is in the location;
		repeat with N running through the rows in view:
			add the sight in row N of the Table of Views to the sight-list;
		repeat with pane running through the apertures at hand:
			add the things seen through the pane to the sight-list, if absent;
	if the number of entries in the sight-list is greater than 1, sort the sight-list in telling-rank order;
	repeat with item running through the sight-list:
		if the namesake group of the item is not 0 and the alias number of the item is 0:
			let N be 0;
			repeat with the peer running through the sight-list:
				if the namesake group of the peer is the namesake group of the item:
					increment N;
					now the alias number of the peer is N;
			if N is 1, now the alias number of the item is 0.

First before doing anything (this is the take stock rule):
	survey the surroundings;
	if the noun is a thing, now the topical thing is the noun;
	if the second noun is a thing, now the topical other is the second noun;
	now the deed worked is false;
	if going and the noun is a direction, foresee the move.

After deciding the scope of the player (this is the see distant landmarks rule):
	repeat with N running through the rows in view:
		place the sight in row N of the Table of Views in scope, but not its contents;
	repeat with pane running through the apertures at hand:
		repeat with item running through the things seen through the pane:
			place the item in scope, but not its contents.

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
	choose the row with a side-number of the side of the topical direction in the Table of Sides;
	say "[if telling onward is true][onward-text entry][otherwise][plain-text entry][end if]".

To say topical move: say the move-text corresponding to a side-number of the side of the topical direction in the Table of Sides.

To say topical hand: say the hand-text corresponding to a side-number of the side of the topical direction in the Table of Sides.

To say topical way: say "[if the topical ways is empty]<<way>>[otherwise][topical ways][end if]".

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

To say topical several: say "[if the topical count is at most 20][topical count in words][otherwise][topical count][end if] [plural-title of the topical thing]".

To decide whether (item - a thing) is counted with (peer - a thing):
	if the item is the peer, yes;
	if the like-group of the item is 0 or the player wears the item or the player wears the peer, no;
	decide on whether or not the like-group of the item is the like-group of the peer.

To list (L - a list of things):
	begin a list joined by "<<list.and>>";
	let the told be a list of things;
	repeat with item running through L:
		if the item is listed in the told, next;
		now the topical thing is the item;
		now the topical count is 0;
		repeat with the peer running through L:
			if the item is counted with the peer:
				increment the topical count;
				add the peer to the told;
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

When play begins (this is the give articles rule):
	repeat with item running through planned things:
		if the item is personally-named, now the item is proper-named;
		otherwise now the item is improper-named.

