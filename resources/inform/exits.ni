Section - The ways out

To decide whether an open link leads (way - a direction):
	let the neighbour be the way-on way from the location;
	if the neighbour is not a room or the location is not an area or the map region of the location is a floor, no;
	if the compass number of the way is -1 or the crossing row from the location towards the way is not 0, no;
	decide on whether or not the map region of the neighbour is the map region of the location.

[A description leaves out a door or a window that you have made scenery or undescribed, or given a first appearance. An undescribed door that stands open is no longer a secret.]

To decide whether (item - an object) goes untold:
	if the item is not a thing, no;
	if the item is still-fresh or the item is scenery, yes;
	if the item is an open door and the item has a lid and the item is not a stair-flight, no;
	decide on whether or not the item is undescribed.

To describe the exits:
	let the ways be the ways as told;
	now telling onward is true;
	begin a list joined by "<<list.and>>";
	repeat with way running through the ways:
		now the topical direction is the way;
		if an open link leads the way, add the substituted form of "[topical way]" to the topical items;
	now telling onward is false;
	now the topical direction is the facing;
	let T be the substituted form of "[if the topical items is empty]<<look.facing>>[otherwise]<<look.onward>>[end if]";
	if T is not empty, say "[T][line break]";
	repeat with way running through the ways:
		let the beyond be the room beyond way of the location;
		if the beyond is a room and not (the way-on way from the location goes untold), describe the exit way to the beyond.

To say the moves possible:
	begin a list joined by "<<list.or>>";
	repeat with way running through the ways as told:
		now the topical direction is the way;
		if the way-on way from the location is not nothing, add the substituted form of "[topical step]" to the topical items;
	say "[if the topical items is empty]<<exits.none>>[otherwise]<<exits.some>>[end if][line break]".

To decide whether a barrier lies (way - a direction):
	now the topical direction is the way;
	decide on whether or not the way-on way from the location is nothing and the topical direction has a crossing.

[Each barrier is told once, with all the ways in which it lies.]

To describe what bounds the place:
	let the ways be the ways as told;
	let the barriers be a list of texts;
	repeat with way running through the ways:
		if a barrier lies way, add the substituted form of the topical barrier to the barriers, if absent;
	repeat with the barrier running through the barriers:
		begin a list joined by "<<list.and>>";
		repeat with way running through the ways:
			if a barrier lies way and the topical barrier is the barrier, add the substituted form of "[topical way]" to the topical items;
		now the topical barrier is the barrier;
		now the topical ways is the substituted form of "[topical list]";
		say "<<look.barrier>>[sentence-end]";
		now the topical ways is "";
	describe the apertures;
	repeat with way running through the ways:
		now the topical direction is the way;
		let the beyond be the room beyond way of the location;
		if the beyond is an ablaze room:
			say "[if the way is up]<<look.fire.up>>[otherwise if the way is down]<<look.fire.down>>[otherwise]<<look.fire>>[end if][sentence-end]".

[A story's one sentence has a clause for each kind of exit: open links, doors, named doors, other level ways, and stairs.]

To decide which number is the clause for (way - a direction):
	let the gate be the way-on way from the location;
	if the compass number of the way is -1, decide on 5;
	if an open link leads the way, decide on 1;
	if the gate is a titled door, decide on 3;
	if the gate is a door and the gate is not an archway, decide on 2;
	decide on 4.

To say the item for the exit in clause (N - a number):
	if N is:
		-- 1: say topical direction;
		-- 3: say "[if the topical thing is secret-at-first]<<ways.revealed>>[otherwise]<<ways.named>>[end if]";
		-- 5:
			if the topical thing is a stair-flight and (the topical thing is locked or the shut side of the topical thing is the location):
				say "<<ways.flight.shut>>[no line break]";
			otherwise:
				say "[if the topical barrier is empty]<<ways.vertical>>[otherwise]<<ways.flight>>[end if]";
		-- otherwise: say "[if the topical thing is a door or the topical barrier is empty]<<ways.item>>[otherwise]<<ways.across>>[end if]".

To tell the exits in a sentence after (as-written - a truth state):
	let the clauses be a list of texts;
	if the ways-given of the location is empty or the description of the location is not the ways-giver of the location, now as-written is false;
	repeat with N running from 1 to 5:
		begin a list joined by "<<list.and>>";
		repeat with way running through the ways as told:
			let the beyond be the room beyond way of the location;
			if the beyond is not a room or the clause for the way is not N or the way-on way from the location goes untold, next;
			if as-written is true and the ways-given of the location matches the text "([way])", next;
			now the topical direction is the way;
			unless the topical direction has a crossing, now the topical barrier is "";
			now the topical thing is the way-on way from the location;
			now the topical destination is the words for going to the beyond;
			add the substituted form of "[the item for the exit in clause N]" to the topical items;
		if N is 3 or N is 5:
			add the topical items to the clauses;
		otherwise if the topical items is not empty:
			add the substituted form of "[if N is 1]<<ways.onward>>[otherwise if N is 4]<<ways.open>>[otherwise if the number of entries in the topical items is 1]<<ways.door>>[otherwise]<<ways.doors>>[end if]" to the clauses;
	if the clauses is empty, stop;
	now the topical text is entry 1 of the clauses;
	repeat with I running from 2 to the number of entries in the clauses:
		now the topical text is the substituted form of "[topical text], [if I is the number of entries in the clauses]<<list.and>> [end if][entry I of the clauses]";
	say "<<ways.sentence>>[sentence-end]".

To describe the exit (way - a direction) to (beyond - a room):
	now the topical direction is the way;
	now the topical thing is the way-on way from the location;
	now the topical destination is the words for going to the beyond;
	if the topical thing is a stair-flight and the shut side of the topical thing is the location:
		say "<<look.flight.one-way>>[line break]";
	otherwise if the topical thing is a locked stair-flight:
		say "<<look.flight.locked>>[line break]";
	otherwise if the compass number of the way is -1:
		say "[if the topical direction has a crossing]<<look.flight>>[otherwise]<<look.vertical>>[end if][line break]";
	otherwise if the topical thing is an archway:
		say "[if the topical thing is titled]<<look.named-opening>>[otherwise]<<look.opening>>[end if][line break]";
	otherwise if the topical thing is an open door:
		say "[if the topical thing is titled]<<look.named-door.open>>[otherwise]<<look.door.open>>[end if][line break]";
	otherwise if the topical thing is a door:
		say "[if the topical thing is titled]<<look.named-door.closed>>[otherwise]<<look.door.closed>>[end if][line break]";
	otherwise if the topical direction has a crossing:
		say "[if the topical barrier is empty]<<look.border>>[otherwise]<<look.crossing>>[end if][line break]";
	otherwise unless an open link leads the way:
		say "<<look.opening>>[line break]".

To describe the apertures:
	let the panes be a list of things;
	repeat with pane running through the apertures at hand:
		unless the unlisted-place of the pane is the location or the pane goes untold, add the pane to the panes;
	begin a list joined by "<<list.and>>";
	repeat with pane running through the panes:
		now the topical thing is the pane;
		now the topical direction is the way through the pane;
		if the pane is window-form, add the substituted form of "<<look.window>>" to the topical items;
	if the topical items is not empty:
		now the topical thing is entry 1 of the panes;
		say "<<look.windows>>[sentence-end]";
	repeat with pane running through the panes:
		if the pane is window-form, next;
		begin a list joined by "<<list.and>>";
		repeat with way running through the outlook-ways of the pane:
			now the topical direction is the way;
			add the substituted form of "[topical way]" to the topical items;
		now the topical thing is the pane;
		say "[if the pane is glass-form]<<look.glass>>[otherwise if the pane is railing-form]<<look.railing>>[otherwise]<<look.drop>>[end if][sentence-end]".

Peering-towards is an action applying to one visible thing and requiring light.
Check peering-towards: if your rules take up the action of examining the noun, stop the action.
Carry out peering-towards:
	let the beyond be the room beyond noun of the location;
	if the beyond is a room:
		if an open link leads the noun, say "<<look.towards.onward>>[line break]" instead;
		describe the exit noun to the beyond instead;
	repeat with pane running through the apertures at hand:
		if the noun is listed in the outlook-ways of the pane or (the noun is down and (the pane is railing-form or the pane is drop-form)), try searching the pane instead;
	say "[if a barrier lies noun]<<look.barrier>>[otherwise]<<look.towards.nothing>>[end if][line break]".
