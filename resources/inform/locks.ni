Chapter - Doors and lids

To decide which object is the key that fits (item - an object):
	if the item provides the property matching key, decide on the matching key of the item;
	decide on nothing.

To decide whether the key to (item - an object) is in hand:
	now the topical other is the key that fits the item;
	if the topical other is nothing, no;
	decide on whether or not the holder of the topical other is the player.

To decide whether (item - an object) gets unlocked first:
	say "<<go.first-unlocking>>[line break]";
	let N be the world-changes so far;
	silently try unlocking the item with the matching key of the item;
	decide on whether or not all went smoothly since N.

The open as the story does rule is listed before the can't open unless openable rule in the check opening rules.

Check an actor opening (this is the open as the story does rule):
	if the actor is not the player, make no decision;
	if the noun is a window-form wall-aperture and not (the noun has a lid), say "<<open.window>>[line break]" instead;
	if the noun is a locked stair-flight, try unlocking-unaided the noun instead;
	if the noun has a lid and the noun is locked and the key to the noun is in hand:
		unless the noun gets unlocked first, stop the action.

The can't open unless openable rule response (A) is "<<open.cannot>>".
The can't open what's locked rule response (A) is "<<locked>>".
The can't open what's already open rule response (A) is "<<open.already>>".
The reveal any newly visible interior rule does nothing when the actor is the player.
The standard report opening rule response (A) is "[the report of opening]".

To say the report of opening:
	survey the surroundings;
	let L be the contents told of the noun;
	if the noun is a transparent container or the noun encloses the player, truncate L to 0 entries;
	list L;
	now the topical thing is the noun;
	say "[if L is empty]<<open.done>>[otherwise]<<open.revealing>>[end if]".

The close as the story does rule is listed before the can't close unless openable rule in the check closing rules.

Check an actor closing (this is the close as the story does rule):
	if the actor is not the player, make no decision;
	if the noun is a window-form wall-aperture and not (the noun has a lid), say "<<close.already>>[line break]" instead;
	if the noun is a stair-flight, say "<<close.cannot>>[line break]" instead.

The can't close unless openable rule response (A) is "<<close.cannot>>".
The can't close what's already closed rule response (A) is "<<close.already>>".
The standard report closing rule response (A) is "<<close.done>>".

To decide whether the lock will turn to (locking - a truth state) using (tool - an object):
	if not (the noun has a lock):
		say "[if locking is true]<<lock.cannot>>[otherwise]<<unlock.cannot>>[end if][line break]";
	otherwise if locking is true and the noun is locked:
		say "<<lock.already>>[line break]";
	otherwise if locking is false and the noun is unlocked:
		say "<<unlock.already>>[line break]";
	otherwise if the tool is not nothing and the holder of the tool is not the player:
		now the topical thing is the tool;
		say "<<drop.not-held>>[line break]";
	otherwise if the tool is not nothing and the tool is not the key that fits the noun:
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

The unlock as the story does rule is listed before the can't unlock without a lock rule in the check unlocking it with rules.

Check an actor unlocking something with (this is the unlock as the story does rule):
	if the actor is the player and not (the lock will turn to false using the second noun), stop the action.

Carry out an actor unlocking a stair-flight with something: now the noun is open.
The standard report unlocking rule response (A) is "<<unlock.done>>".

The lock as the story does rule is listed before the can't lock without a lock rule in the check locking it with rules.

Check an actor locking something with (this is the lock as the story does rule):
	if the actor is not the player, make no decision;
	unless the lock will turn to true using the second noun, stop the action;
	if the noun has a lid, now the noun is closed.

The standard report locking rule response (A) is "<<lock.done>>".
