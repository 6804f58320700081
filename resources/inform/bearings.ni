Volume 4 - The rules of play

Book - Facing

[Directions are numbered counterclockwise from north, and sides clockwise from straight ahead.]

A direction has a number called the compass number. The compass number of a direction is usually -1.
The compass number of north is 0. The compass number of northwest is 1. The compass number of west is 2. The compass number of southwest is 3. The compass number of south is 4. The compass number of southeast is 5. The compass number of east is 6. The compass number of northeast is 7.

The search order is a list of directions that varies.
The search order is {north, northwest, west, southwest, south, southeast, east, northeast, up, down}.
The other ways is a list of directions that varies. [Up and down, inside and outside, and any of yours.]

First when play begins (this is the gather the directions rule):
	now the other ways is {up, down};
	repeat with way running through directions:
		if the compass number of the way is -1, add the way to the other ways, if absent;
	add the other ways to the search order, if absent.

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
	let L be a list of directions;
	if story-style is true:
		add {north, northeast, east, southeast, south, southwest, west, northwest} to L;
	otherwise:
		repeat through the Table of Sides:
			add the direction on side side-number entry to L;
	add the other ways to L;
	decide on L.

To decide which direction is the way through (gate - an object):
	if the gate is a wall-aperture, decide on entry 1 of the outlook-ways of the gate;
	if the gate is an undisclosed door, decide on inside;
	repeat with way running through directions:
		if the room-or-door way from the location is the gate, decide on the way;
	decide on inside.

[A secret door is neither a way on nor anything to cross. Nor is an undescribed one, while it is closed.]

Definition: a door is undisclosed:
	if it is yet-unfound, yes;
	if it is undescribed and it is closed, yes;
	no.

Definition: a door is way-giving if the way through it is not inside.

To decide whether a secret lies (way - a direction) of (place - a room):
	let the next be the room-or-door way from the place;
	decide on whether or not the next is an undisclosed door.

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
		if the heading entry is the way:
			[Where you have changed the map, a barrier gives way to your exit, and a crossing goes with its own.]
			if the room-or-door way from the place is nothing:
				if the demand entry is no-exit, decide on N;
			otherwise if the demand entry is not no-exit:
				decide on N;
	decide on 0.

First carry out going (this is the face the way you went rule):
	if the noun is a direction and the compass number of the noun is not -1, now the facing is the noun.
