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
The topical other is an object that varies.
The topical name is a text that varies.
The topical direction is a direction that varies.
The topical barrier is a text that varies.
The topical items is a list of texts that varies.

Telling onward is a truth state that varies.
Telling alternatives is a truth state that varies.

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
			say " [if telling alternatives is true]<<list.or>>[otherwise]<<list.and>>[end if] ";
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
	let the nearby be the ordered landmarks within the location;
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

To decide which list of things is the ordered landmarks within (owner - an object):
	let L be a list of things;
	let item be the first thing held by the owner;
	while the item is not nothing:
		if the item is a landmark:
			let N be 1;
			repeat with the peer running through L:
				if the telling order of the peer is less than the telling order of the item, increment N;
			add the item at entry N in L;
		now the item is the next thing held after the item;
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
	if the door gone through is nothing, continue the action;
	now the topical thing is the door gone through;
	if the shut side of the door gone through is the location, say "<<go.one-way>>[line break]" instead;
	if the door gone through is closed:
		if the door gone through is locked:
			unless the key to the door gone through is in hand, say "<<locked>>[line break]" instead;
			say "<<go.first-unlocking>>[line break]";
			now the door gone through is unlocked;
		otherwise:
			say "<<go.first-opening>>[line break]";
		silently try opening the door gone through;
		if the door gone through is closed, stop the action.

Check opening something unopenable: say "<<open.cannot>>[line break]" instead.
Check opening an open openable thing: say "<<open.already>>[line break]" instead.
Check opening a locked thing:
	unless the noun is a door and the key to the noun is in hand, say "<<locked>>[line break]" instead;
	say "<<go.first-unlocking>>[line break]";
	now the noun is unlocked.
Report opening a door: say "<<open.done>>[line break]" instead.

Check closing something unopenable: say "<<close.cannot>>[line break]" instead.
Check closing a closed openable thing: say "<<close.already>>[line break]" instead.
Report closing a door: say "<<close.done>>[line break]" instead.

To decide whether the key to (gate - an object) is in hand:
	now the topical other is the matching key of the gate;
	if the topical other is nothing, no;
	decide on whether or not the holder of the topical other is the player.

Unlocking-unaided is an action applying to one visible thing.
Locking-unaided is an action applying to one visible thing.
Carry out unlocking-unaided: turn the lock to false using nothing.
Carry out locking-unaided: turn the lock to true using nothing.

Before unlocking something with something when the noun is a landmark or the noun is a door:
	turn the lock to false using the second noun instead.
Before locking something with something when the noun is a landmark or the noun is a door:
	turn the lock to true using the second noun instead.

To turn the lock to (locking - a truth state) using (tool - an object):
	now the topical thing is the noun;
	if the noun is a landmark and the location of the noun is not the location:
		say "<<too-far>>[line break]";
	otherwise if the noun is not a door or the noun is an archway:
		say "[if locking is true]<<lock.cannot>>[line break][otherwise]<<unlock.cannot>>[line break][end if]";
	otherwise if locking is true and the noun is locked:
		say "<<lock.already>>[line break]";
	otherwise if locking is false and the noun is unlocked:
		say "<<unlock.already>>[line break]";
	otherwise if the tool is not nothing and the holder of the tool is not the player:
		now the topical thing is the tool;
		say "<<drop.not-held>>[line break]";
	otherwise if the tool is not nothing and the tool is not the matching key of the noun:
		now the topical other is the tool;
		say "<<key.wrong>>[line break]";
	otherwise unless the key to the noun is in hand:
		say "<<key.none>>[line break]";
	otherwise if locking is true:
		now the noun is closed;
		now the noun is locked;
		say "<<lock.done>>[line break]";
	otherwise:
		now the noun is unlocked;
		say "<<unlock.done>>[line break]".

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
	repeat with item running through the ordered landmarks within the player:
		list the item;
	say "[if the topical items is empty]<<inventory.none>>[line break][otherwise]<<inventory.some>>[line break][end if]" instead.

The standard report waiting rule response (A) is "<<wait>>".

Asking for help is an action out of world.
Carry out asking for help: say "<<help>>[line break]".

Book - Finding the way

Turning to face is an action applying to one visible thing.
Carry out turning to face:
	if the compass number of the noun is -1, say "<<face.cannot>>[line break]" instead;
	now the facing is the noun;
	try looking.
Facing-left is an action applying to nothing. Carry out facing-left: try turning to face the direction on side 6.
Facing-right is an action applying to nothing. Carry out facing-right: try turning to face the direction on side 2.
Facing-back is an action applying to nothing. Carry out facing-back: try turning to face the direction on side 4.

Listing the exits is an action out of world.
Carry out listing the exits:
	truncate the topical items to 0 entries;
	repeat through the Table of Sides:
		let way be the direction on side side-number entry;
		if the room-or-door way from the location is not nothing, add the substituted form of "[way]" to the topical items;
	repeat with way running through {up, down}:
		if the room-or-door way from the location is not nothing, add the substituted form of "[way]" to the topical items;
	now telling alternatives is true;
	say "[if the topical items is empty]<<exits.none>>[line break][otherwise]<<exits.some>>[line break][end if]";
	now telling alternatives is false.

[A breadth-first search, with the queue threaded through the rooms. Inform's own "best route" is too slow for a large building.]

A room has a number called the search mark. A room has an object called the next in line.
A room has an object called the way in. A room has an object called the room before.
The latest search is a number that varies.
The search order is always {north, northwest, west, southwest, south, southeast, east, northeast, up, down}.
The planned moves is a list of objects that varies.

To decide which object is the room that can be reached (way - a direction) from (place - a room):
	let the next be the room-or-door way from the place;
	if the next is a door:
		let the gate be the next;
		if the shut side of the gate is the place, decide on nothing;
		if the gate is locked:
			unless the key to the gate is in hand, decide on nothing;
		now the next is the front side of the gate;
		if the next is the place, now the next is the back side of the gate;
	if the next is nothing, decide on nothing;
	let N be the crossing row from the place towards the way;
	if N is not 0:
		choose row N in the Table of Crossings;
		if the demand entry is no-passage, decide on nothing;
		if there is a needed entry:
			if the demand entry is wearing-required and the player does not wear the needed entry, decide on nothing;
			if the player does not enclose the needed entry, decide on nothing;
	decide on the next.

To decide whether a way can be planned:
	let T be the substituted form of "[the topic understood]";
	let T be T in lower case;
	replace the regular expression "^the " in T with "";
	increment the latest search;
	let the spot be the location;
	let the tail be the location;
	now the search mark of the spot is the latest search;
	now the next in line of the spot is nothing;
	while 1 is 1:
		if the map region of the spot is a region and the spoken name of the map region of the spot is T:
			now the topical name is the printed name of the map region of the spot;
			truncate the planned moves to 0 entries;
			while the spot is not the location:
				add the way in of the spot at entry 1 in the planned moves;
				now the spot is the room before of the spot;
			yes;
		repeat with way running through the search order:
			let yonder be the room that can be reached way from the spot;
			if yonder is a room and the search mark of yonder is not the latest search:
				now the search mark of yonder is the latest search;
				now the way in of yonder is the way;
				now the room before of yonder is the spot;
				now the next in line of yonder is nothing;
				now the next in line of the tail is yonder;
				now the tail is yonder;
		if the next in line of the spot is nothing, no;
		now the spot is the next in line of the spot.

To decide whether a journey lies ahead:
	unless a way can be planned:
		say "<<go-to.unknown>>[line break]";
		no;
	if the planned moves is not empty, yes;
	say "<<go-to.already>>[line break]";
	no.

Asking the way to is an action applying to one topic.
Carry out asking the way to when a journey lies ahead:
	truncate the topical items to 0 entries;
	repeat with way running through the planned moves:
		add the substituted form of "[way]" to the topical items;
	say "<<directions>>[line break]".

Journeying to is an action applying to one topic.
Carry out journeying to when a journey lies ahead:
	let N be the number of entries in the planned moves;
	repeat with I running from 1 to N:
		let the brink be the location;
		try going entry I of the planned moves;
		if I is N or the location is the brink, break;
		follow the every turn rules;
		follow the advance time rule;
		if the story has ended, break.

Book - Winning and losing

After printing the banner text (this is the briefing rule):
	say "[line break][prologue][briefing]";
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
The parser error internal rule response (J) is "<<parser.unseen>>".
The parser error internal rule response (K) is "<<parser.unseen>>".
The parser error internal rule response (N) is "<<parser.unknown>>".
The parser error internal rule response (X) is "<<parser.empty>>".

The parser command internal rule response (D) is "<<again.nothing>>".
The immediately undo rule response (B) is "<<undo.nothing>>".
The immediately undo rule response (E) is "<<undo.done>>".

Rule for clarifying the parser's choice of something: do nothing.

["It" and "them" are what the player last acted on, and never a direction or a door that was opened on the way.]

The singular antecedent is an object that varies. The plural antecedent is an object that varies.
Freshly typed is a truth state that varies.

To aim the pronouns at (one - an object) and (many - an object):
	(- if ({one}) SetPronoun('it', {one}); else SetPronoun('it', NULL); if ({many}) SetPronoun('them', {many}); else SetPronoun('them', NULL); -).

After reading a command (this is the restore the pronouns rule):
	aim the pronouns at the singular antecedent and the plural antecedent;
	now freshly typed is true.

First before doing anything (this is the note the antecedent rule):
	if freshly typed is true and the noun is a thing:
		if the noun is plural-named, now the plural antecedent is the noun;
		otherwise now the singular antecedent is the noun;
	now freshly typed is false.

To decide whether (gate - an object) is named in full:
	let T be the substituted form of "[the player's command]";
	let the pattern be the substituted form of " [way through the gate] (door|opening)( with .*)?$";
	if T matches the regular expression the pattern, case insensitively:
		yes;
	no.

Does the player mean doing something to a door when the noun is named in full: it is very likely.
Does the player mean unlocking-unaided a locked door: it is likely.
Does the player mean unlocking a locked door with something: it is likely.
Does the player mean opening a closed door: it is likely.
Does the player mean closing an open leaf-door: it is likely.
Does the player mean wearing a wearable landmark which is not worn: it is likely.
Does the player mean reading a sign: it is likely.
Does the player mean taking a portable landmark which is not carried: it is likely.
