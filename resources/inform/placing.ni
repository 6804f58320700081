Book - Where things are

[The plan's things are put in place here, and not by assertions, which yours would contradict.]

The set the stage rule is listed before the start in the correct scenes rule in the startup rules.

This is the set the stage rule:
	let N be 0;
	repeat with item running through things:
		increment N;
		if the item is unplanned, increase the telling-rank of the item by N;
		if the holder of the item is nothing and the starting-place of the item is not nothing and the item is now-found:
			move the item to the starting-place of the item;
	repeat with place running through areas:
		let the whole be the entirety of the place;
		if the whole is a region:
			now the next-area of the place is the first-area of the whole;
			now the first-area of the whole is the place;
	repeat with whole running through regions:
		if the whole has lighting:
			if the whole is dark or the areas of the whole are all dark, set the darkness of the whole to true;
	take stock of the light.

[Inform cannot take a door out of the map. One of the plan's becomes a secret instead.]

Include (-
[ RemoveFromPlay obj;
	if (obj == nothing) return RunTimeProblem(RTP_CANTREMOVENOTHING);
	if (obj ofclass K4_door) return FollowRulebook((+ door-removal rules +), obj, true);
	if (obj == player) return RunTimeProblem(RTP_CANTREMOVEPLAYER);
	if (IndirectlyContains(obj, player)) return RunTimeProblem(RTP_CANTBEOFFSTAGE);
	DetachPart(obj);
	remove obj;
	give obj ~worn;
	if (obj ofclass K7_backdrop) give obj absent;
];
-) replacing "RemoveFromPlay".

To refuse to remove a door: (- RunTimeProblem(RTP_CANTREMOVEDOORS); -).

The door-removal rules are an object based rulebook.
A door-removal rule for a door (called the gate):
	if the gate is planned, make the gate secret again;
	otherwise refuse to remove a door.

Chapter - Light

To decide whether (whole - an object) has lighting:
	decide on whether or not the whole is an indoor room or the whole is an outdoor space.

To decide whether the areas of (whole - a region) are all dark:
	let the place be the first-area of the whole;
	while the place is a room:
		if the place is lighted, no;
		now the place is the next-area of the place;
	yes.

To set the darkness of (whole - an object) to (darkened - a truth state):
	if darkened is true:
		now the whole is dark;
		now the whole is known-dark;
	otherwise:
		now the whole is lighted;
		now the whole is not known-dark;
	let the place be the first-area of the whole;
	while the place is a room:
		if darkened is true, now the place is dark;
		otherwise now the place is lighted;
		now the place is the next-area of the place.

[Scenery follows the player about its room, and may give light. Yours keeps to the areas that share a description.]

To bring over the scenery of (place - a room):
	let the item be the first thing held by the place;
	while the item is not nothing:
		let the one after be the next thing held after the item;
		if the item is scenery and the item is not wall-set and the item is not a backdrop and the item is not the passing-mention:
			if the item is planned or the territory of the place is the territory of the location, move the item to the location;
		now the item is the one after.

To take stock of the light:
	let the whole be the entirety of the location;
	if the location is an area and the whole has lighting:
		if the whole is dark and the whole is not known-dark, set the darkness of the whole to true;
		if the whole is lighted and the whole is known-dark, set the darkness of the whole to false;
		let the place be the first-area of the whole;
		while the place is a room:
			if the place is not the location, bring over the scenery of the place;
			now the place is the next-area of the place;
	surreptitiously reckon darkness.
