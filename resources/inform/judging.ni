Book - Winning and losing

Briefed is a truth state that varies.

After printing the banner text when briefed is false (this is the briefing rule):
	now briefed is true;
	say "[line break][prologue]".

To decide whether (task - a task-verb) is done with (item - an object) at (target - an object):
	if the task is:
		-- reach-task: decide on whether or not the location lies within the target;
		-- take-task: decide on whether or not the holder of the item is the player;
		-- read-task: decide on whether or not the item is perused;
		-- open-task: decide on whether or not the item is open;
		-- put-task: decide on whether or not the item lies at the target.

To decide which number is the points at stake:
	let N be the points from rules;
	repeat through the Table of Goals:
		increase N by the points entry;
	decide on N.

The points scored is a number that varies.

To say the score so far: say "[if the points at stake is 0]<<quest.no-score>>[otherwise]<<quest.score>>[end if][line break]".

First carry out requesting the score when the maximum score is 0: say the score so far instead.

For printing the player's obituary when the points at stake is greater than 1:
	follow the print obituary headline rule;
	say the score so far.

To lose the quest:
	say losing text;
	end the story saying "<<quest.lost>>".

[Failures count first, then goals, then the fire spreads, and last the time runs out.]

Last every turn (this is the judge the quest rule):
	settle the turn;
	if the story has ended, rule succeeds;
	increment the minutes passed;
	repeat through the Table of Failures:
		if the task entry is done with the subject entry at the target entry:
			say "[told entry][line break]";
			lose the quest instead;
	let unmet be false;
	repeat through the Table of Goals:
		if the met entry is true, next;
		if the task entry is done with the subject entry at the target entry:
			now the met entry is true;
			if the told entry is not empty, say "[told entry][line break]";
			tell of gaining the points entry;
		otherwise:
			now unmet is true;
			if goals-ordered is true, break;
	if unmet is false and the Table of Goals is not empty:
		say winning text;
		end the story finally saying "<<quest.won>>" instead;
	spread the fire;
	if the location is ablaze:
		say "<<fire.caught>>[line break]";
		lose the quest instead;
	if the fire's origin is not nothing, tell of the fire's spread;
	if the time limit is 0, make no decision;
	if the minutes passed is at least the time limit:
		say "<<quest.too-late>>[line break]";
		lose the quest instead;
	if hushed is false, say "[if the minutes passed is 1]<<quest.clock.one>>[otherwise]<<quest.clock>>[end if][line break]".

The final notice rule is listed instead of the print the final question rule in the before handling the final question rules.
This is the final notice rule: say "<<quest.over>>[line break]".
The standard respond to final question rule response (A) is "".

Chapter - Fire

[Each turn, a room beside the fire gains heat: much through an open way, and little if only closed doors lie between.]

A room has a number called the heat.
The fire's edge is a list of rooms that varies.
The newly lit is a list of rooms that varies.

When play begins (this is the early fire rule): spread the fire.

To spread the fire:
	truncate the newly lit to 0 entries;
	if the fire's origin is nothing or the minutes passed is less than the fire's first turn, stop;
	if the fire's origin is not ablaze, add the fire's origin to the newly lit;
	repeat with place running through the fire's edge:
		let the gain be the fire's pace;
		repeat with way running through the search order:
			if the room truly beyond way of the place is an ablaze room:
				unless the room-or-door way from the place is shut, now the gain is the fire's door pace;
		increase the heat of the place by the gain;
		if the heat of the place is at least the fire's pace times the fire's door pace, add the place to the newly lit;
	remove the newly lit from the fire's edge;
	repeat with place running through the newly lit:
		now the place is ablaze;
	repeat with place running through the newly lit:
		repeat with way running through the search order:
			let the beyond be the room truly beyond way of the place;
			if the beyond is a room and the beyond is not ablaze:
				if the beyond is roofed or the fire's origin is unroofed, add the beyond to the fire's edge, if absent.

To tell of the fire's spread:
	repeat with way running through the ways as told:
		now the topical direction is the way;
		let the beyond be the room beyond way of the location;
		if the beyond is a room and the beyond is listed in the newly lit:
			say "[if the way is up]<<fire.spreads.up>>[otherwise if the way is down]<<fire.spreads.down>>[otherwise]<<fire.spreads>>[end if][line break]".
