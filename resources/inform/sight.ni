Book - What is in sight

The sight-list is a list of things that varies.

To decide whether (item - an object) is out of reach:
	if the item is not a thing or the item is a door, no;
	decide on whether or not the item is planned and the location of the item is not the location.

To decide whether (item - an object) is shut:
	if the item is a door or the item is a container:
		if the item is closed, yes;
	no.

To decide whether (item - an object) hides what it holds:
	decide on whether or not the item is shut and the item is an opaque container and the item does not enclose the player.

To decide whether (item - an object) has a lid:
	decide on whether or not the item provides the property openable and the item is openable.

To decide whether (item - an object) has a lock:
	if the item has a lid, yes;
	decide on whether or not the item provides the property lockable and the item is lockable.

To decide whether (item - an object) is under lock:
	decide on whether or not the item has a lock and the item is locked.

To decide whether (item - an object) has a switch:
	decide on whether or not the item provides the property switched on.

To decide whether (item - an object) can be carried off:
	if the item is a person or the item is part of something, no;
	decide on whether or not the item is a portable thing and the item is not scenery.

To decide whether (item - a thing) is passed over:
	decide on whether or not the item is undescribed or (the item is scenery and the item is not plan-scenery).

To decide which object is the limit of sight: (- ScopeCeiling(player) -).

To decide which list of things is the things seen in (owner - an object):
	let L be a list of things;
	if the owner hides what it holds, decide on L;
	let the item be the first thing held by the owner;
	while the item is not nothing:
		if the item is a thing and the item is not a door and the item is not a wall-aperture and the item is not the player and the item is not the passing-mention:
			unless the owner is a person and the owner is not the player and the owner conceals the item, add the item to L;
		now the item is the next thing held after the item;
	if the number of entries in L is greater than 1, sort L in telling-rank order;
	decide on L.

To decide whether (item - a thing) shows from afar:
	if the holder of the item is not the home of the item or the item is scenery or the item is undescribed or the home of the item is a dark room, no;
	yes.

To decide which list of numbers is the rows in view:
	let L be a list of numbers;
	if the views-start of the location is 0 or the limit of sight is not the location, decide on L;
	repeat with N running from the views-start of the location to the number of rows in the Table of Views:
		choose row N in the Table of Views;
		if there is no viewpoint entry or the viewpoint entry is not the location, break;
		if the sight entry shows from afar, add N to L;
	decide on L.

To decide which list of things is the apertures at hand:
	let L be a list of things;
	if the limit of sight is not the location, decide on L;
	let the item be the first thing held by the location;
	while the item is not nothing:
		if the item is a described wall-aperture, add the item to L;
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
		now the item is now-found;
		if the first thing held by the item is not nothing, gather what is in the item.

[Things in sight that have the same name are numbered.]

To survey the surroundings:
	take stock of the light;
	repeat with item running through the sight-list:
		now the alias number of the item is 0;
	truncate the sight-list to 0 entries;
	gather what is in the player;
	if not in darkness:
		gather what is in the limit of sight;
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
	fill in the nouns;
	now the deed worked is false;
	if going and the noun is a direction, foresee the move.

After deciding the scope of the player (this is the see distant landmarks rule):
	repeat with N running through the rows in view:
		place the sight in row N of the Table of Views in scope, but not its contents;
	repeat with pane running through the apertures at hand:
		repeat with item running through the things seen through the pane:
			place the item in scope, but not its contents.
