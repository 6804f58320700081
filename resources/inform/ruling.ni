Section - What the plan's rules ask

The move's origin is an object that varies. The move's end is an object that varies. The move's door is an object that varies.

To foresee the move:
	now the move's origin is the location;
	now the move's end is the room beyond noun of the location;
	now the move's door is the way-on noun from the location.

To decide whether the move enters (target - an object):
	if the move's origin lies within the target, no;
	decide on whether or not the move's end lies within the target.

To decide whether the move leaves (target - an object):
	if the move's end is nothing or the move's end lies within the target, no;
	decide on whether or not the move's origin lies within the target.

To decide whether the move passes (gate - an object): decide on whether or not the move's door is the gate.

To decide whether (item - a thing) lies at (target - an object):
	decide on whether or not the holder of the item is the target or the holder of the item lies within the target.

Section - What the plan's rules do

[A world-change is any effect but speech, a flag or the score. It stops an action that was under way, such as going through the door that was being opened.]

The firings so far is a number that varies. The world-changes so far is a number that varies.
The deed worked is a truth state that varies.

To decide whether all went smoothly since (N - a number):
	decide on whether or not the deed worked is true and the world-changes so far is N and the story has not ended.

To count (event - a plan-event) as fired:
	increment the firings so far;
	increment the firing-count of the event.

To tell of gaining (N - a number):
	increase the points scored by N;
	now the topical count is N;
	if the points at stake is greater than 1 and N is not 0, say "[if N is 1]<<quest.point>>[otherwise]<<quest.points>>[end if][line break]".

To award (N - a number) for (event - a plan-event): if the firing-count of the event is 1, tell of gaining N.

To swing (item - a thing) open:
	increment the world-changes so far;
	now the item is unlocked;
	now the item is open.

To swing (item - a thing) shut:
	increment the world-changes so far;
	if the item has a lid and the item is not a stair-flight, now the item is closed.

To lock (item - a thing) fast:
	increment the world-changes so far;
	now the item is closed;
	now the item is locked.

To release the lock of (item - a thing):
	increment the world-changes so far;
	now the item is unlocked;
	if the item is a stair-flight, now the item is open.

To bring (gate - a door) to light:
	increment the world-changes so far;
	now the gate is now-found.

To make (gate - a door) secret again:
	swing the gate shut;
	now the gate is yet-unfound.

To bring (item - a thing) to light in (destination - an object):
	increment the world-changes so far;
	if the item is now-found or the item encloses the destination, stop;
	now the item is now-found;
	move the item to the destination.

[One that had no home would otherwise seem to be at home when it is nowhere.]

To mark (item - a thing) as shifted:
	increment the world-changes so far;
	now the item is now-found;
	now the item is handled;
	if the home of the item is nothing, now the home of the item is the item.

To shift (item - a thing) over to (destination - an object):
	if the item encloses the destination, increment the world-changes so far instead;
	mark the item as shifted;
	move the item to the destination.

To do away with (item - a thing):
	mark the item as shifted;
	now the item is nowhere.

To hand (item - a thing) to the player:
	mark the item as shifted;
	if the holder of the item is not the player, now the player carries the item.

To throw (item - a thing) on:
	now the item is switched on;
	if the item is light-giving, now the item is lit.

To throw (item - a thing) off:
	now the item is switched off;
	if the item is light-giving, now the item is unlit.

To make (item - a thing) go on:
	increment the world-changes so far;
	throw the item on.

To make (item - a thing) go off:
	increment the world-changes so far;
	throw the item off.

To light (whole - a region) throughout:
	increment the world-changes so far;
	set the darkness of the whole to false.

To darken (whole - a region) throughout:
	increment the world-changes so far;
	set the darkness of the whole to true.

To whisk the player to (place - a room):
	increment the world-changes so far;
	now look-due is true;
	move the player to the place, without printing a room description.

Section - When the plan's rules fire

[Going through a door and flicking a switch only come to other actions, and have worked if those have.]

The note the success rule is listed before the after stage rule in the specific action-processing rules.
This is the note the success rule: unless passing through or flicking-over, now the deed worked is true.

The afterwards stage rule is listed after the report stage rule in the specific action-processing rules.
This is the afterwards stage rule:
	unless passing through or followed-on is true, follow the afterwards rules;
	now followed-on is false.

Last carry out going (this is the walk out rule):
	follow the walking-out rules;
	take stock of the light.

The place last entered is an object that varies.
Look-due is a truth state that varies. Seen-dark is a truth state that varies.

Last when play begins (this is the take up the story rule):
	now the place last entered is the location;
	take stock of the light.

First carry out looking (this is the note the light rule):
	now look-due is false;
	now seen-dark is whether or not in darkness.

[Rules on entering may pass the player from place to place eight times in a row, and no more.]

To catch up with the rules:
	repeat with the rebound running from 0 to 8:
		take stock of the light;
		if look-due is true, try looking;
		now the move's origin is the place last entered;
		now the move's end is the location;
		now the place last entered is the location;
		if the move's origin is the location or the rebound is 8, break;
		follow the walking-in rules;
		if the story has ended, stop;
	let dark-now be whether or not in darkness;
	if dark-now is seen-dark, stop;
	now seen-dark is dark-now;
	if dark-now is false, carry out the printing the announcement of light activity instead;
	carry out the printing the announcement of darkness activity.

Last rule for printing the announcement of darkness: say "<<dark.falls>>[line break]".

To settle the turn:
	catch up with the rules;
	if the story has ended or the time-passing rules is empty, stop;
	follow the time-passing rules;
	unless the story has ended, catch up with the rules.
