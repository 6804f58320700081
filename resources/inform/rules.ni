Volume 4 - The rules of play

Book - Facing

[Directions are numbered counterclockwise from north, and sides clockwise from straight ahead.]

A direction has a number called the compass number. The compass number of a direction is usually -1.
The compass number of north is 0. The compass number of northwest is 1. The compass number of west is 2. The compass number of southwest is 3. The compass number of south is 4. The compass number of southeast is 5. The compass number of east is 6. The compass number of northeast is 7.

To decide which number is the side of (way - a direction):
	if the compass number of the way is -1, decide on -1;
	let eighths be 8 plus the compass number of the facing;
	decrease eighths by the compass number of the way;
	decide on the remainder after dividing eighths by 8.

To decide which direction is the direction on side (N - a number):
	repeat with way running through directions:
		if the side of the way is N, decide on the way;
	decide on the facing.

To decide which direction is the way through (gate - an object):
	repeat with way running through directions:
		if the room-or-door way from the location is the gate, decide on the way;
	decide on inside.

First carry out going (this is the face the way you went rule):
	if the noun is a direction and the compass number of the noun is not -1, now the facing is the noun.

Book - Filling in the messages

The topical thing is an object that varies.
The topical direction is a direction that varies.
The topical barrier is a text that varies.
The topical items is a list of texts that varies.

Telling onward is a truth state that varies.

To say topical side:
	choose the row with a side-number of the side of the topical direction in the Table of Sides;
	say "[if telling onward is true][onward-text entry][otherwise][plain-text entry][end if]".

To say plain way: say "<<way>>".

To say capitalised way:
	let T be the substituted form of "[plain way]";
	replace character number 1 in T with character number 1 in T in upper case;
	say T.

To say topical copula: say "[if the topical thing is plural-named]are[otherwise]is[end if]".

To say topical destination:
	if the topical thing is a room:
		say the destination of the topical thing;
	otherwise:
		say the destination of the other side of the topical thing.

To say topical list:
	let N be the number of entries in the topical items;
	repeat with I running from 1 to N:
		say entry I of the topical items;
		if I is N minus 1:
			say " <<list.and>> ";
		otherwise if I is less than N:
			say ", ".

To list (item - a thing):
	now the topical thing is the item;
	add the substituted form of "[if the player wears the item]<<inventory.worn>>[otherwise][an item][end if]" to the topical items.

To decide whether the topical direction has a crossing:
	let N be the crossing row for the topical direction;
	if N is 0, no;
	now the topical barrier is the crossed in row N of the Table of Crossings;
	yes.

To say goal name: say the printed name of the goal.

Rule for printing the name of an untitled door (called the gate) when the gate is not a plain door:
	let the earlier thing be the topical thing;
	let the earlier direction be the topical direction;
	now the topical thing is the gate;
	now the topical direction is the way through the gate;
	if the asking which do you mean activity is going on:
		say "[if the gate is an archway]<<name.opening.by-direction>>[otherwise]<<name.door.by-direction>>[end if]";
	otherwise:
		say "[if the gate is an archway]<<name.opening>>[otherwise]<<name.door>>[end if]";
	now the topical thing is the earlier thing;
	now the topical direction is the earlier direction.

Definition: a door is plain if it is not a leaf-door and it is not an archway.

When play begins (this is the give articles rule):
	now every landmark is improper-named;
	now every leaf-door is improper-named;
	now every archway is improper-named.

Book - Looking

The describe surroundings rule is listed instead of the room description body text rule in the carry out looking rules.

This is the describe surroundings rule:
	if the description of the location is not empty, say "[description of the location]";
	describe the exits;
	describe the landmarks.

To describe the exits:
	now telling onward is true;
	truncate the topical items to 0 entries;
	repeat through the Table of Sides:
		now the topical direction is the direction on side side-number entry;
		if an open link leads the topical direction, add the substituted form of "[plain way]" to the topical items;
	now telling onward is false;
	now the topical direction is the facing;
	if the topical items is empty:
		say "<<look.facing>>[line break]";
	otherwise:
		say "<<look.onward>>[line break]";
	repeat through the Table of Sides:
		now the topical direction is the direction on side side-number entry;
		now the topical thing is the room-or-door topical direction from the location;
		if the topical thing is a door:
			describe the topical door;
		otherwise if the topical thing is a room:
			if the topical direction has a crossing:
				say "[if the topical barrier is empty]<<look.border>>[line break][otherwise]<<look.crossing>>[line break][end if]";
			otherwise:
				unless an open link leads the topical direction, say "<<look.opening>>[line break]";
	repeat with way running through {up, down}:
		now the topical direction is the way;
		now the topical thing is the room-or-door way from the location;
		if the topical thing is not nothing:
			say "[if the topical direction has a crossing]<<look.flight>>[line break][otherwise]<<look.vertical>>[line break][end if]";
	repeat through the Table of Sides:
		now the topical direction is the direction on side side-number entry;
		if the room-or-door topical direction from the location is nothing and the topical direction has a crossing, say "<<look.barrier>>[line break]".

The present zones is a list of objects that varies.

Last carry out looking (this is the change zones rule):
	let the former zones be the present zones;
	truncate the present zones to 0 entries;
	let Z be the territory of the location;
	while Z is a zone:
		add Z at entry 1 in the present zones;
		now Z is the host of Z;
	reverse the former zones;
	repeat with item running through the former zones:
		if the item is not listed in the present zones, follow the zone-leaving rules for the item;
	repeat with item running through the present zones:
		if the item is not listed in the former zones, follow the zone-entering rules for the item.

A zone-entering rule for an untrodden zone (called the ground entered) (this is the tell of first entry rule):
	now the ground entered is trodden;
	if the first-entry text of the ground entered is not empty, say "[first-entry text of the ground entered][line break]".

To describe the topical door:
	if the topical thing is an archway:
		say "[if the topical thing is titled]<<look.named-opening>>[line break][otherwise]<<look.opening>>[line break][end if]";
	otherwise if the topical thing is open:
		say "[if the topical thing is titled]<<look.named-door.open>>[line break][otherwise]<<look.door.open>>[line break][end if]";
	otherwise:
		say "[if the topical thing is titled]<<look.named-door.closed>>[line break][otherwise]<<look.door.closed>>[line break][end if]".

To describe the landmarks:
	let the nearby be the landmarks held by the location;
	truncate the topical items to 0 entries;
	repeat with item running through the nearby:
		if the item is not a sign, list the item;
	if the topical items is not empty, say "<<look.here>>[line break]";
	repeat with item running through the nearby:
		now the topical thing is the item;
		if the item is a sign, say "<<look.sign.here>>[line break]";
	repeat through the Table of Views:
		if the viewpoint entry is the location and the sight entry is at home:
			now the topical thing is the sight entry;
			now the topical direction is the bearing entry;
			if the topical thing is a sign:
				say "<<look.sign.far>>[line break]";
			otherwise:
				say "<<look.far>>[line break]".

A landmark has a number called the telling order.

To decide which list of things is the landmarks held by (owner - an object):
	let L be a list of things;
	let item be the first thing held by the owner;
	while the item is not nothing:
		if the item is a landmark, add the item to L;
		now the item is the next thing held after the item;
	sort L in telling order order;
	decide on L.

To decide whether (item - an object) is at home:
	decide on whether or not the holder of the item is the home of the item.

[Landmarks and doors have been told of above. Anything that you add is listed by Inform as usual.]

For printing a locale paragraph about something (called the item) when the item is a landmark or the item is a door (this is the already told rule):
	set the locale priority of the item to 0;
	continue the activity.

After deciding the scope of the player (this is the see distant landmarks rule):
	repeat through the Table of Views:
		if the viewpoint entry is the location and the sight entry is at home, place the sight entry in scope.

Book - Acting

Before doing something when the noun is a thing (this is the note the noun rule): now the topical thing is the noun.

The too far to reach rule is listed before the basic accessibility rule in the action-processing rules.

This is the too far to reach rule:
	if the action requires a touchable noun and the noun is a landmark and the location of the noun is not the location:
		say "<<too-far>>[line break]" instead.

Check going nowhere (this is the no way rule):
	now the topical direction is the noun;
	say "[if the topical direction has a crossing]<<go.barred>>[line break][otherwise]<<go.no-way>>[line break][end if]" instead.

Check going a direction (this is the meet the crossing's terms rule):
	now the topical direction is the noun;
	if the topical direction has a crossing:
		choose row (the crossing row for the noun) in the Table of Crossings;
		if the demand entry is no-passage, say "<<go.barred>>[line break]" instead;
		if there is a needed entry:
			now the topical thing is the needed entry;
			if the demand entry is wearing-required and the player does not wear the topical thing, say "<<go.needs-wearing>>[line break]" instead;
			if the player does not enclose the topical thing, say "<<go.needs-carrying>>[line break]" instead.

The open the way rule is listed instead of the can't go through closed doors rule in the check going rules.

This is the open the way rule:
	if the door gone through is not nothing and the door gone through is closed:
		now the topical thing is the door gone through;
		if the topical thing is locked, say "<<locked>>[line break]" instead;
		say "<<go.first-opening>>[line break]";
		silently try opening the door gone through;
		if the door gone through is closed, stop the action.

Check opening something unopenable: say "<<open.cannot>>[line break]" instead.
Check opening an open openable thing: say "<<open.already>>[line break]" instead.
Check opening a locked thing: say "<<locked>>[line break]" instead.
Report opening a door: say "<<open.done>>[line break]" instead.

Check closing something unopenable: say "<<close.cannot>>[line break]" instead.
Check closing a closed openable thing: say "<<close.already>>[line break]" instead.
Report closing a door: say "<<close.done>>[line break]" instead.

Check taking something fixed in place: say "<<take.fixed>>[line break]" instead.
Check taking something had by the player: say "<<take.already>>[line break]" instead.
Report taking something: say "<<take.done>>[line break]" instead.

Check dropping something when the player does not enclose the noun: say "<<drop.not-held>>[line break]" instead.
First check dropping something worn by the player: now the player carries the noun.
Report dropping something: say "<<drop.done>>[line break]" instead.

Before wearing something when the noun is a landmark or the noun is a door:
	now the topical thing is the noun;
	if the noun is a landmark and the location of the noun is not the location, say "<<too-far>>[line break]" instead;
	if the noun is not wearable, say "<<wear.cannot>>[line break]" instead;
	if the player wears the noun, say "<<wear.already>>[line break]" instead;
	now the player carries the noun.
Report wearing something: say "<<wear.done>>[line break]" instead.

Check taking off something when the player does not wear the noun: say "<<remove.not-worn>>[line break]" instead.
Report taking off something: say "<<remove.done>>[line break]" instead.

Carry out examining a sign: say "<<read.done>>[line break]" instead.
Carry out examining a leaf-door when the description of the noun is empty:
	say "[if the noun is open]<<examine.open>>[line break][otherwise]<<examine.closed>>[line break][end if]" instead.
The examine undescribed things rule response (A) is "<<examine.plain>>".

Understand the command "read" as something new.
Reading is an action applying to one visible thing.
Carry out reading:
	say "[if the inscription of the noun is empty]<<read.blank>>[line break][otherwise]<<read.done>>[line break][end if]".

Carry out taking inventory when everything had by the player is a landmark:
	truncate the topical items to 0 entries;
	repeat with item running through the landmarks held by the player:
		list the item;
	say "[if the topical items is empty]<<inventory.none>>[line break][otherwise]<<inventory.some>>[line break][end if]" instead.

The standard report waiting rule response (A) is "<<wait>>".

Asking for help is an action out of world.
Carry out asking for help: say "<<help>>[line break]".

Book - Winning and losing

After printing the banner text (this is the briefing rule):
	say "[line break][briefing]";
	if the goal is not nothing, say "<<quest.goal>> ";
	if the time limit is 1:
		say "<<quest.limit.one>> ";
	otherwise if the time limit is greater than 1:
		say "<<quest.limit>> ";
	say line break.

To decide whether the goal is reached:
	if the goal is a region and the location is regionally in the goal, yes;
	if the goal is a zone and the territory of the location is the goal, yes;
	decide on whether or not the location is the goal.

Every turn (this is the quest clock rule):
	increment the minutes passed;
	if the goal is reached:
		say "<<quest.reached>>[line break]";
		end the story finally saying "<<quest.won>>";
	otherwise if the time limit is greater than 0:
		if the minutes passed is at least the time limit:
			say "<<quest.too-late>>[line break]";
			end the story saying "<<quest.lost>>";
		otherwise:
			say "[if the minutes passed is 1]<<quest.clock.one>>[line break][otherwise]<<quest.clock>>[line break][end if]".

Book - Understanding the player

The parser error internal rule response (E) is "<<parser.unseen>>".
The parser error internal rule response (N) is "<<parser.unknown>>".
The parser error internal rule response (X) is "<<parser.empty>>".

Does the player mean opening a closed door: it is likely.
Does the player mean closing an open leaf-door: it is likely.
Does the player mean wearing a wearable landmark which is not worn: it is likely.
Does the player mean reading a sign: it is likely.
Does the player mean taking a portable landmark which is not carried: it is likely.
