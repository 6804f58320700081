[Exported by Enfilade for Inform 7 v10.1.]

Use DICT_WORD_SIZE of 24.

Volume 1 - The concepts

[A building has floors, a floor has indoor rooms, and an indoor room has areas. The player moves from area to area: along an open link within one room, or through a door between two.]

A floor is a kind of region. A floor is usually privately-named.

An indoor room is a kind of region. An indoor room is usually privately-named.

An outdoor space is a kind of region. An outdoor space is usually privately-named.

A region has a text called the spoken name. [What follows "go to".]

An area is a kind of room. An area is usually privately-named.
A room has a text called the destination. The destination of a room is usually "to [the item described]".
A room has a text called the space-word. The space-word of a room is usually "<<space.room>>".

[A zone is a location of the plan: a room, or the ground that an anchor claims. To act when the player comes or goes, add to the zone-entering rules or the zone-leaving rules.]

A zone is a kind of object.
A zone has a text called the description. A zone has a text called the first-entry text. A zone can be trodden or untrodden. A zone is usually untrodden.
A zone has an object called the host. [The zone of the room that it lies in.]
A room has an object called the territory.
The zone-entering rules are an object based rulebook.
The zone-leaving rules are an object based rulebook.

[What lies between two areas that no door parts is in the Table of Crossings, with the terms on which it is crossed.]

A crossing-term is a kind of value. The crossing-terms are free-passage, carrying-required, wearing-required and no-passage.

To decide which number is the crossing row for (way - a direction):
	decide on the crossing row from the location towards the way.

To decide which number is the crossing row from (place - an object) towards (way - a direction):
	repeat with N running from 1 to the number of filled rows in the Table of Crossings:
		choose row N in the Table of Crossings;
		if the brink entry is the place and the heading entry is the way, decide on N;
	decide on 0.

To decide whether an open link leads (way - a direction):
	let the neighbour be the room-or-door way from the location;
	if the neighbour is not a room or the location is not an area or the map region of the location is a floor, no;
	if the crossing row for the way is not 0, no;
	decide on whether or not the map region of the neighbour is the map region of the location.

A leaf-door is a kind of door. A leaf-door is usually privately-named.
An archway is a kind of door. An archway is always open and unopenable. An archway is usually privately-named.
A door has an object called the shut side. [The area from which a one-way door cannot be passed.]
A door can be titled or untitled. A door is usually untitled. [An untitled door is called after where it leads.]

[A landmark can be seen from afar while it lies at home, but handled only in its own area.]

A landmark is a kind of thing. A landmark is usually privately-named. A landmark has an object called the home.
A fixture is a kind of landmark. A fixture is usually fixed in place.
A sign is a kind of fixture. A thing has a text called the inscription.

The facing is a direction that varies.
The goal is an object that varies. [A region, a zone or an area.]
The time limit is a number that varies. [0 is none.]
The minutes passed is a number that varies.
