Book - Acting

Chapter - Reach

The too far to reach rule is listed before the basic accessibility rule in the action-processing rules.

This is the too far to reach rule:
	if the action requires a touchable noun or (reading and the noun is not a sign):
		if the noun is out of reach:
			now the topical thing is the noun;
			if the noun is a person and (talking to or asking someone about), say "<<too-far.person>>[line break]" instead;
			say "<<too-far>>[line break]" instead;
	if (the action requires a touchable second noun or the action needs the thing in hand) and the second noun is out of reach:
		now the topical thing is the second noun;
		say "<<too-far>>[line break]" instead;
	if the action needs the thing in hand and the noun is a planned thing and the holder of the noun is not the player:
		say "<<drop.not-held>>[line break]" instead.

To decide whether the plan sees to what is carried:
	if the noun is not a planned thing, no;
	if wearing or taking off or locking something with or unlocking something with, yes;
	if inserting something into or putting something on, yes;
	if the action needs the thing in hand or (eating and the noun is not edible), yes;
	no.

The carrying requirements rule does nothing when the plan sees to what is carried.

Chapter - Going

To decide whether the terms of row (N - a number) are met:
	choose row N in the Table of Crossings;
	if the demand entry is no-passage, no;
	if the demand entry is wearing-required and the player does not wear the needed entry, no;
	if the demand entry is carrying-required and the holder of the needed entry is not the player, no;
	yes.

To refuse the way through (pane - a thing):
	now the topical thing is the pane;
	say "[if the pane is window-form]<<go.window>>[otherwise if the pane is glass-form]<<go.glass>>[otherwise if the pane is railing-form]<<go.railing>>[otherwise]<<go.drop>>[end if][line break]".

First check going a direction (called the way) (this is the see the way is clear rule):
	now the topical direction is the way;
	let the beyond be the room beyond way of the location;
	if the beyond is nothing:
		if the topical direction has a crossing, say "<<go.barred>>[line break]" instead;
		repeat with pane running through the apertures at hand:
			if the way is listed in the outlook-ways of the pane, refuse the way through the pane instead;
		say "<<go.no-way>>[line break]" instead;
	if the beyond is ablaze, say "<<go.fire>>[line break]" instead;
	let N be the crossing row from the location towards the way;
	if the topical direction has a crossing:
		unless the terms of row N are met:
			choose row N in the Table of Crossings;
			if the demand entry is no-passage, say "<<go.barred>>[line break]" instead;
			now the topical thing is the needed entry;
			say "[if the demand entry is wearing-required]<<go.needs-wearing>>[otherwise]<<go.needs-carrying>>[end if][line break]" instead;
	let the gate be the door gone through;
	if the gate is a planned door:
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
Carry out passing through:
	if the noun is unplanned, try entering the noun instead;
	if the noun is a wall-aperture, refuse the way through the noun instead;
	unless the noun is a door, say "<<go.not-a-way>>[line break]" instead;
	try going the direction of the noun from the location.

Chapter - Doors and lids

To decide whether the key to (item - an object) is in hand:
	now the topical other is the matching key of the item;
	if the topical other is nothing, no;
	decide on whether or not the holder of the topical other is the player.

To decide whether (item - an object) gets unlocked first:
	say "<<go.first-unlocking>>[line break]";
	let N be the world-changes so far;
	silently try unlocking the item with the matching key of the item;
	decide on whether or not all went smoothly since N.

First check opening a planned thing:
	if the noun is a window-form wall-aperture, say "<<open.window>>[line break]" instead;
	if the noun is a locked stair-flight, try unlocking-unaided the noun instead;
	unless the noun has a lid, say "<<open.cannot>>[line break]" instead;
	if the noun is open, say "<<open.already>>[line break]" instead;
	if the noun is locked:
		unless the key to the noun is in hand, say "<<locked>>[line break]" instead;
		unless the noun gets unlocked first, stop the action.

First report opening a planned thing:
	survey the surroundings;
	if the noun shows contents, list the things seen in the noun;
	now the topical thing is the noun;
	say "[if the noun shows contents]<<open.revealing>>[otherwise]<<open.done>>[end if][line break]" instead.

First check closing a planned thing:
	if the noun is a window-form wall-aperture, say "<<close.already>>[line break]" instead;
	if the noun is a stair-flight, say "<<close.cannot>>[line break]" instead;
	unless the noun has a lid, say "<<close.cannot>>[line break]" instead;
	if the noun is closed, say "<<close.already>>[line break]" instead.
First report closing a planned thing: say "<<close.done>>[line break]" instead.

To decide whether the lock will turn to (locking - a truth state) using (tool - an object):
	if not (the noun has a lid):
		say "[if locking is true]<<lock.cannot>>[otherwise]<<unlock.cannot>>[end if][line break]";
	otherwise if locking is true and the noun is locked:
		say "<<lock.already>>[line break]";
	otherwise if locking is false and the noun is unlocked:
		say "<<unlock.already>>[line break]";
	otherwise if the tool is not nothing and the holder of the tool is not the player:
		now the topical thing is the tool;
		say "<<drop.not-held>>[line break]";
	otherwise if the tool is not nothing and the tool is not the matching key of the noun:
		say "<<key.wrong>>[line break]";
	otherwise unless the key to the noun is in hand:
		say "<<key.none>>[line break]";
	otherwise:
		yes;
	no.

Unlocking-unaided is an action applying to one thing.
Carry out unlocking-unaided: if the lock will turn to false using nothing, try unlocking the noun with the matching key of the noun.
Locking-unaided is an action applying to one thing.
Carry out locking-unaided: if the lock will turn to true using nothing, try locking the noun with the matching key of the noun.

First check unlocking a planned thing with something:
	unless the lock will turn to false using the second noun, stop the action.
Carry out unlocking a stair-flight with something: now the noun is open.
First report unlocking a planned thing with something: say "<<unlock.done>>[line break]" instead.

First check locking a planned thing with something:
	unless the lock will turn to true using the second noun, stop the action;
	now the noun is closed.
First report locking a planned thing with something: say "<<lock.done>>[line break]" instead.

Chapter - Moving things

To say immovable: say "[if the noun is a person]<<take.person>>[otherwise if the noun is scenery]<<take.scenery>>[otherwise]<<take.fixed>>[end if][line break]".

[It is the flight in the topical direction, whose name is the topical barrier.]

To say advice on the flight:
	let the gate be the way-on topical direction from the location;
	if the gate is a stair-flight:
		now the topical thing is the gate;
		if the shut side of the gate is the location, say "<<go.one-way.flight>>[no line break]" instead;
		if the gate is locked:
			unless the key to the gate is in hand, say "<<locked>>[no line break]" instead;
	say "<<parser.flight>>[no line break]".

First check taking a planned thing:
	if the noun is a stair-flight:
		now the topical direction is the way through the noun;
		if the topical direction has a crossing, say "[advice on the flight][line break]" instead;
	unless the noun can be carried off, say immovable instead;
	if the holder of the noun is the player, say "<<take.already>>[line break]" instead.
First report taking a planned thing: say "<<take.done>>[line break]" instead.

First check removing a planned thing from something:
	if the holder of the noun is not the second noun, say "<<take.not-there>>[line break]" instead.

First check dropping a planned thing:
	if the holder of the noun is not the player, say "<<drop.not-held>>[line break]" instead;
	now the player carries the noun.
First report dropping a planned thing: say "<<drop.done>>[line break]" instead.

To decide whether the noun gets taken first:
	let N be the world-changes so far;
	silently try taking the noun;
	decide on whether or not all went smoothly since N.

To decide whether the noun is ready to be put:
	if the holder of the noun is the second noun:
		say "<<put.already>>[line break]";
	otherwise unless the noun can be carried off:
		say immovable;
	otherwise if the noun is the second noun or the noun encloses the second noun:
		say "<<put.itself>>[line break]";
	otherwise if the second noun is shut:
		now the topical thing is the second noun;
		say "<<closed>>[line break]";
	otherwise:
		if the holder of the noun is not the player:
			say "<<first-taking>>[line break]";
			unless the noun gets taken first, no;
		now the player carries the noun;
		now the topical thing is the noun;
		now the topical other is the second noun;
		yes;
	no.

First check inserting a planned thing into something:
	if the second noun is not a container:
		now the topical thing is the second noun;
		say "<<put.not-in>>[line break]" instead;
	unless the noun is ready to be put, stop the action.
First report inserting a planned thing into something: say "<<put.in>>[line break]" instead.

First check putting a planned thing on something:
	if the second noun is not a supporter:
		now the topical thing is the second noun;
		say "<<put.not-on>>[line break]" instead;
	unless the noun is ready to be put, stop the action.
First report putting a planned thing on something: say "<<put.on>>[line break]" instead.

First check wearing a planned thing:
	if the noun is not wearable, say "<<wear.cannot>>[line break]" instead;
	if the player wears the noun, say "<<wear.already>>[line break]" instead;
	if the holder of the noun is not the player:
		unless the noun gets taken first, stop the action.
First report wearing a planned thing: say "<<wear.done>>[line break]" instead.

First check taking off a planned thing:
	if the player does not wear the noun, say "<<remove.not-worn>>[line break]" instead.
First report taking off a planned thing: say "<<remove.done>>[line break]" instead.

Resting on is an action applying to one thing.
Carry out resting on:
	if the noun is unplanned, try entering the noun instead;
	say "[if the noun is not sittable]<<sit.cannot>>[otherwise if the noun is plural-named]<<sit.one-of>>[otherwise]<<sit.done>>[end if][line break]".

Section - Switches

To decide whether the switch will go to (on - a truth state):
	if the noun is not switch-fitted:
		say "<<switch.cannot>>[line break]";
	otherwise if on is true and the noun is switched on:
		say "[if the noun is light-giving]<<switch.already-lit>>[otherwise]<<switch.already-on>>[end if][line break]";
	otherwise if on is false and the noun is not switched on:
		say "[if the noun is light-giving]<<switch.already-out>>[otherwise]<<switch.already-off>>[end if][line break]";
	otherwise:
		yes;
	no.

First check switching on a planned thing: unless the switch will go to true, stop the action.
Carry out switching on a switch-fitted thing: throw the noun on.
First report switching on a planned thing: say "[if the noun is light-giving]<<switch.lit>>[otherwise]<<switch.on>>[end if][line break]" instead.

First check switching off a planned thing: unless the switch will go to false, stop the action.
Carry out switching off a switch-fitted thing: throw the noun off.
First report switching off a planned thing: say "[if the noun is light-giving]<<switch.out>>[otherwise]<<switch.off>>[end if][line break]" instead.

Flicking-over is an action applying to one thing.
Carry out flicking-over:
	if the noun is switched on, try switching off the noun;
	otherwise try switching on the noun.

Chapter - Looking closer

To tell the view through (pane - a thing):
	now the topical destination is the outlook-text of the pane;
	if the topical destination is empty, say "<<view.too-high>>[line break]" instead;
	say "[if the pane is window-form]<<view.window>>[otherwise if the pane is glass-form]<<view.glass>>[otherwise if the pane is railing-form]<<view.railing>>[otherwise]<<view.drop>>[end if][line break]";
	list the things seen through the pane;
	if the topical items is not empty, say "<<view.things>>[line break]".

To tell what is seen of (item - a thing):
	if the item is a wall-aperture and the description of the item is empty, tell the view through the item instead;
	now the topical text is the description of the item;
	if the item is a sign:
		now the item is perused;
		say "<<read.done>>[line break]";
		stop;
	let told be false;
	if the topical text is not empty:
		say "[topical text][line break]";
		unless the item is out of reach, now the item is perused;
		now told is true;
	if the item is a locked stair-flight:
		say "<<locked>>[line break]";
		now told is true;
	otherwise if the item has a lid and the item is not a stair-flight:
		say "[if the item is open]<<examine.open>>[otherwise]<<examine.closed>>[end if][line break]";
		now told is true;
	if the item is switch-fitted and (the item is switched on or the item is not light-giving):
		say "[if the item is light-giving]<<examine.lit>>[otherwise if the item is switched on]<<examine.on>>[otherwise]<<examine.off>>[end if][line break]";
		now told is true;
	unless the item is out of reach:
		if the item shows contents, now told is true;
		describe the contents of the item;
	if told is false, say "<<examine.plain>>[line break]".

First carry out examining a planned thing: tell what is seen of the noun instead.

First carry out examining yourself when the substituted form of the description of yourself is "As good-looking as ever.": say "<<examine.self>>[line break]" instead.

Understand the command "read" as something new.
Reading is an action applying to one visible thing and requiring light.
Carry out reading:
	if the noun is unplanned, try examining the noun instead;
	if the description of the noun is empty or the noun is a person, say "<<read.blank>>[line break]" instead;
	tell what is seen of the noun.

To decide which list of things is the things found at (origin - an object) and put into (new holder - an object):
	let L be a list of things;
	repeat through the Table of Hidden Things:
		if the hideout entry is the origin and the secret entry is yet-unfound:
			now the secret entry is now-found;
			add the secret entry to L;
			move the secret entry to the new holder;
	survey the surroundings;
	decide on L.

To tell of finding (L - a list of things):
	if the number of entries in L is 1, note entry 1 of L as an antecedent;
	list L;
	say "[if L is empty]<<search.nothing>>[otherwise]<<search.found>>[end if][line break]".

The can't search unless container or supporter rule does nothing when the noun is a planned thing.
First check searching a planned thing:
	if the noun is not a door and the noun is shut, say "<<closed>>[line break]" instead.
First report searching a planned thing:
	if the noun is a wall-aperture, tell the view through the noun instead;
	let the new holder be an object;
	now the new holder is the location;
	if the noun is a container or the noun is a supporter, now the new holder is the noun;
	let L be the things found at the noun and put into the new holder;
	if L is empty and the noun shows contents, describe the contents of the noun instead;
	if L is empty and peering is true:
		now the topical thing is the noun;
		say "[if the description of the noun is empty]<<view.nothing>>[otherwise][description of the noun][end if][line break]" instead;
	tell of finding L instead.

Peering is a truth state that varies.

To peer through (item - a thing):
	now peering is true;
	try searching the item;
	now peering is false.

Searching around is an action applying to nothing and requiring light.
Carry out searching around: tell of finding the things found at the location and put into the location.

First carry out taking inventory:
	let L be the things seen in the player;
	repeat with item running through L:
		if the item is unplanned, make no decision;
	list L;
	say "[if L is empty]<<inventory.none>>[otherwise]<<inventory.some>>[end if][line break]";
	repeat with item running through L:
		describe the contents of the item;
	stop the action.

The standard report waiting rule response (A) is "<<wait>>".

Asking for help is an action out of world.
Carry out asking for help:
	say "<<help>>[line break]";
	if the apertures at hand is not empty, say "<<help.windows>>[line break]".

The step nudged is a number that varies.

To decide whether the step (N - a number) needs what is gone:
	repeat through the Table of Hint Needs:
		if the hint-step entry is N and the hint-need entry is off-stage and the hint-need entry is handled, yes;
	no.

Asking-for-a-hint is an action out of world.
Carry out asking-for-a-hint:
	let N be the first step undone;
	if N is 0:
		say "<<hint.none>>[line break]";
	otherwise if the step N needs what is gone:
		say "<<hint.gone>>[line break]";
	otherwise:
		choose row N in the Table of Hint Texts;
		say "[if N is the step nudged][hint-answer entry][otherwise][hint-nudge entry][line break]<<hint.more>>[end if][line break]";
	now the step nudged is N.

First carry out restarting the game: abide by the immediately restart the VM rule.
First carry out quitting the game: abide by the immediately quit rule.
