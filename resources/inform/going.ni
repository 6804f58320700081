Chapter - Going

To decide whether the terms of row (N - a number) are met:
	choose row N in the Table of Crossings;
	if the demand entry is no-passage or the demand entry is no-exit, no;
	if the demand entry is wearing-required and the player does not wear the needed entry, no;
	if the demand entry is carrying-required and the holder of the needed entry is not the player, no;
	yes.

To refuse the way through (pane - a thing):
	now the topical thing is the pane;
	say "[if the pane is window-form]<<go.window>>[otherwise if the pane is glass-form]<<go.glass>>[otherwise if the pane is railing-form]<<go.railing>>[otherwise]<<go.drop>>[end if][line break]".

The can't go that way rule response (A) is "<<go.no-way>>".
The can't go through undescribed doors rule response (A) is "<<go.no-way>>".
The can't go through undescribed doors rule does nothing when the door gone through is an open door.

[A rule of yours that sends the player up or down cannot know in which area of the room the stairs are.]

To decide which object is the area that you mean by (way - a direction):
	if (the way is not up and the way is not down) or the location is not an area or the entirety of the location is the location, decide on nothing;
	if handed-over is true and the action parsed is the going action, decide on nothing;
	if handed-over is false and (the deed meant is go-to-deed or (the deed meant is go-deed and the way meant is the way)), decide on nothing;
	let the place be the first-area of the entirety of the location;
	while the place is a room:
		if the way-on way from the place is not nothing and a way leads room-wise to the place, decide on the place;
		now the place is the next-area of the place;
	decide on nothing.

The go as the story does rule is listed before the can't go through undescribed doors rule in the check going rules.

Check an actor going (this is the go as the story does rule):
	if the actor is not the player, make no decision;
	if the noun is a planned door, try going the way through the noun instead;
	if the noun is not a direction, make no decision;
	let the way be the noun;
	now the topical direction is the way;
	let the beyond be the room beyond way of the location;
	if the beyond is nothing:
		if the topical direction has a crossing, say "<<go.barred>>[line break]" instead;
		repeat with pane running through the apertures at hand:
			if the way is listed in the outlook-ways of the pane, refuse the way through the pane instead;
		if the area that you mean by the way is a room:
			if the player walks the planned moves, try going the way;
			stop the action;
		if the door gone through is a yet-unfound door, say "<<go.no-way>>[line break]" instead;
		make no decision;
	if the beyond is ablaze, say "<<go.fire>>[line break]" instead;
	let N be the crossing row from the location towards the way;
	if the topical direction has a crossing:
		unless the terms of row N are met:
			choose row N in the Table of Crossings;
			if the demand entry is no-passage, say "<<go.barred>>[line break]" instead;
			now the topical thing is the needed entry;
			say "[if the demand entry is wearing-required]<<go.needs-wearing>>[otherwise]<<go.needs-carrying>>[end if][line break]" instead;
	let the gate be the door gone through;
	if the gate is a door:
		now the topical thing is the gate;
		if the shut side of the gate is the location, say "[if the gate is a stair-flight]<<go.one-way.flight>>[otherwise]<<go.one-way>>[end if][line break]" instead;
		if the gate is closed:
			if the gate is locked:
				unless the key to the gate is in hand, say "<<locked>>[line break]" instead;
				unless the gate gets unlocked first, stop the action;
			otherwise:
				say "<<go.first-opening>>[line break]";
			if the gate is a stair-flight, make no decision;
			let N be the world-changes so far;
			silently try opening the gate;
			unless all went smoothly since N, stop the action.

Passing through is an action applying to one thing.
Check passing through:
	if the noun is enterable, try entering the noun instead;
	if the player's command includes "climb" and your rules take up the action of climbing the noun, stop the action;
	if your rules take up the action of entering the noun, stop the action.
Carry out passing through:
	if the noun is a wall-aperture, refuse the way through the noun instead;
	if the noun is not a door or the noun is undisclosed or the direction of the noun from the location is nothing, say "<<go.not-a-way>>[line break]" instead;
	try going the direction of the noun from the location.
