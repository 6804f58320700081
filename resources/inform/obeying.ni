Chapter - Obeying

Obeying is an action out of world. Understand "planned-command" as obeying.

The obey the command rule is listed before the generate action rule in the turn sequence rules.
The generate action rule does nothing when handed-over is false.

To leave the parser behind: (- EarlyInTurnSequence = false; meta = false; -).

This is the obey the command rule:
	if handed-over is true:
		if Inform has found nothing new:
			unless your rules take up the action parsed, say "[reply due][line break]" instead;
			now handed-over is false;
			leave the parser behind;
		now refusal-standing is false;
		now the unread text is the rest of the line;
		if the noun parsed 1 is a thing, note the noun parsed 1 as an antecedent;
		watch for pronouns;
		make no decision;
	if the latest verdict is not clear-verdict, say "[reply due][line break]" instead;
	leave the parser behind;
	now turns-have-passed is false;
	now turn-spent is false;
	load the command the working command;
	repeat with item running through the props meant:
		note the item as an antecedent;
	watch for pronouns;
	if the deed meant is go-out-deed or (the deed meant is exits-deed and the player's command includes "in/inside"):
		if your world has a way in or out, make no decision;
	if the deed meant is go-out-deed, choose the way out;
	if the player is ready to act:
		if the props meant is empty, perform the deed meant;
		let L be the props meant;
		repeat with item running through L:
			if the item is not entry 1 of L:
				now hushed is true;
				let a turn pass;
				now hushed is false;
			if the story has ended, break;
			if the number of entries in L is greater than 1 and the item is not a stair-flight, now the thing to be headed is the item;
			if the item is still at hand, perform the deed meant on the item;
			otherwise say "<<parser.unseen>>[line break]";
			now the thing to be headed is nothing;
			put away the heading;
	if the story has ended, now the unread text is "";
	if the deed meant is listed in {exits-deed, score-deed, save-deed, restore-deed, help-deed, hint-deed}, rule succeeds;
	if turn-spent is true or the sort meant by the deed meant is aside-sort, rule succeeds.

[The plan has no inside or outside. If you have given them a meaning here, that is tried.]

To decide whether your world has a way in or out:
	if the deed meant is exits-deed:
		if the way-on inside from the location is nothing, decide on whether or not your rules take up the action of going inside;
		try going inside;
	otherwise if the holder of the player is not a room:
		try exiting;
	otherwise if the way-on outside from the location is not nothing:
		try going outside;
	otherwise:
		decide on whether or not your rules take up the action of exiting or your rules take up the action of going outside;
	yes.

[Indoors, an exit to the open air, or else the only exit. Failing both, the exits are listed.]

To choose the way out:
	now the deed meant is exits-deed;
	if the location is unroofed, stop;
	let L be a list of directions;
	repeat with way running through the ways as told:
		if the room beyond way of the location is a room, add the way to L;
	repeat with way running through L:
		let the beyond be the room beyond way of the location;
		if the number of entries in L is 1 or the beyond is unroofed:
			now the way meant is the way;
			now the deed meant is go-deed instead.

[Turns may have passed since the command was read, and rules may have taken its objects away.]

To decide whether (item - a thing) is still at hand:
	if turns-have-passed is false, yes;
	gather the scope-list;
	if the other meant is a thing and the other meant is not listed in the scope-list, no;
	decide on whether or not the item is listed in the scope-list.

To decide whether the player is ready to act:
	if walking-over is false or the number of entries in the props meant is not 1, yes;
	let the item be entry 1 of the props meant;
	if the deed meant is listed in {examine-deed, drop-deed, remove-deed} or (the deed meant is read-deed and the item is a sign), yes;
	if the deed meant is put-in-deed or the deed meant is put-on-deed or the deed meant brings a thing:
		if the holder of the item is not the player or the other meant is nothing, yes;
		now the item is the other meant;
	otherwise if the other meant is a thing and the holder of the other meant is not the player:
		yes;
	unless the item is out of reach, yes;
	decide on whether or not the player gets over to the item.

To perform (act - a deed):
	make the place meant the topic;
	if the act counts as stock, try the stock verb act on nothing instead;
	if the act is:
		-- look-towards-deed: try peering-towards the way meant;
		-- hint-deed: try asking-for-a-hint;
		-- go-deed: try going the way meant;
		-- go-to-deed: try journeying to the topic understood;
		-- directions-deed: try asking the way to the topic understood;
		-- face-deed: try turning to face the way meant;
		-- face-left-deed: try turning to face the direction on side 6;
		-- face-right-deed: try turning to face the direction on side 2;
		-- face-back-deed: try turning to face the direction on side 4;
		-- look-deed: try looking;
		-- examine-self-deed: try examining the player;
		-- search-here-deed: try searching around;
		-- inventory-deed: try taking inventory;
		-- wait-deed: try waiting;
		-- exits-deed: try listing the exits;
		-- score-deed: try requesting the score;
		-- save-deed: try saving the game;
		-- restore-deed: try restoring the game;
		-- help-deed: try asking for help;
		-- restart-deed: try restarting the game;
		-- quit-deed: try quitting the game;
		-- otherwise: try going the direction on side (the side-number corresponding to a deed-name of the act in the Table of Sides).

To perform (act - a deed) on (item - a thing):
	make the place meant the topic;
	if the act counts as stock, try the stock verb act on the item instead;
	if the act is:
		-- switch-on-deed: try switching on the item;
		-- switch-off-deed: try switching off the item;
		-- flick-deed: try flicking-over the item;
		-- examine-deed: try examining the item;
		-- search-deed:
			if typed word 2 matches "under/behind", try looking under the item;
			otherwise try searching the item;
		-- look-through-deed: peer through the item;
		-- read-deed: try reading the item;
		-- open-deed: try opening the item;
		-- close-deed: try closing the item;
		-- unlock-deed: try unlocking-unaided the item;
		-- lock-deed: try locking-unaided the item;
		-- unlock-with-deed: try unlocking the item with the other meant;
		-- lock-with-deed: try locking the item with the other meant;
		-- take-deed: try taking the item;
		-- take-from-deed: try removing the item from the other meant;
		-- put-in-deed: try inserting the item into the other meant;
		-- put-on-deed: try putting the item on the other meant;
		-- drop-deed: try dropping the item;
		-- wear-deed: try wearing the item;
		-- remove-deed: try taking off the item;
		-- go-through-deed: try passing through the item;
		-- sit-deed: try resting on the item;
		-- talk-deed: try talking to the item;
		-- ask-deed: try asking the item about the topic understood.
