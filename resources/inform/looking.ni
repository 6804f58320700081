Book - Looking

The describe surroundings rule is listed instead of the room description body text rule in the carry out looking rules.

[A story runs its sentences into paragraphs.]

Running-on is a truth state that varies. Paragraph-begun is a truth state that varies.

To say sentence-end:
	now paragraph-begun is true;
	say "[if running-on is true] [otherwise][line break][end if]".

To end the paragraph:
	if paragraph-begun is true, say paragraph break;
	now paragraph-begun is false.

To run on with (R - a rulebook): (- FollowRulebook({R}, 0, true); -).

This is the describe surroundings rule:
	if in darkness, abide by the room description body text rule;
	if in darkness, make no decision;
	survey the surroundings;
	run on with the room-text rules;
	let as-written be true;
	if rule succeeded, now as-written is false;
	if as-written is true and the description of the location is not empty, say "[description of the location]";
	run on with the added-text rules;
	if story-style is true:
		if as-written is false or the description of the location is not empty, say line break;
		now running-on is true;
		now paragraph-begun is false;
		describe the landmarks;
		end the paragraph;
		tell the exits in a sentence after as-written;
		describe what bounds the place;
		if paragraph-begun is true, say line break;
		now running-on is false;
	otherwise:
		describe the exits;
		describe what bounds the place;
		describe the landmarks.

Last rule for printing the name of a dark room: say "<<dark.heading>>".
Last rule for printing the description of a dark room: say "<<dark.look>>[line break][the moves possible]".
The basic visibility rule response (A) is "<<dark.cannot>>".

Definition: a thing is still-fresh if it is planned and it is not handled and its initial appearance is not empty.

To decide whether (item - a thing) gets listed:
	if the item is scenery or the item is still-fresh or the item is undescribed, no;
	decide on whether or not the unlisted-place of the item is not the location.

To describe the landmarks:
	repeat with item running through the sight-list:
		if the item is still-fresh and the location encloses the item and the player does not enclose the item, say "[initial appearance of the item][sentence-end]";
	let the nearby be the things seen in the location;
	let L be a list of things;
	repeat with item running through the nearby:
		if the item is planned and the item is not a sign and the item is not a person and the item gets listed, add the item to L;
	list L;
	if L is not empty, say "[if the other-furniture of the location is empty]<<look.here>>[otherwise]<<look.here.more>>[end if][sentence-end]";
	repeat with item running through the nearby:
		if the item is planned, tell what is held by the item in brief true;
	repeat with item running through the nearby:
		unless the item gets listed, next;
		now the topical thing is the item;
		now the topical text is the description of the item;
		if the item is a sign, say "<<look.sign.here>>[sentence-end]";
		if the item is a bystander, say "<<look.person>>[sentence-end]";
	describe the views.

[Like things that are seen in the same way are told in one line.]

To describe the views:
	let the rows be the rows in view;
	let the told be a list of numbers;
	repeat with N running through the rows:
		if N is listed in the told, next;
		choose row N in the Table of Views;
		now the topical thing is the sight entry;
		now the topical text is the description of the topical thing;
		now the topical barrier is the seen-through entry;
		now the topical count is 0;
		begin a list joined by "<<list.and>>";
		repeat with K running through the rows:
			if the topical thing is counted with the sight in row K of the Table of Views and the seen-through in row K of the Table of Views is the topical barrier:
				increment the topical count;
				add K to the told;
				now the topical direction is the bearing in row K of the Table of Views;
				add the substituted form of "<<look.where>>" to the topical items, if absent;
		if the topical count is greater than 1:
			say "[if the topical barrier is empty]<<look.several.far>>[otherwise]<<look.several.beyond>>[end if][sentence-end]";
		otherwise if the topical barrier is empty:
			say "[if the topical thing is a sign]<<look.sign.far>>[otherwise if the topical thing is a person]<<look.person.far>>[otherwise]<<look.far>>[end if][sentence-end]";
		otherwise:
			say "[if the topical thing is a sign]<<look.sign.beyond>>[otherwise]<<look.beyond>>[end if][sentence-end]".

To decide whether (owner - an object) shows contents:
	if the owner is not a container and the owner is not a supporter, no;
	decide on whether or not the things seen in the owner is not empty.

To describe the contents of (owner - an object):
	tell what is held by the owner in brief false.

To tell what is held by (owner - an object) in brief (briefly - a truth state):
	unless the owner shows contents, stop;
	let the inmates be the things seen in the owner;
	let L be a list of things;
	repeat with item running through the inmates:
		if briefly is false or the item gets listed, add the item to L;
	list L;
	now the topical thing is the owner;
	if L is not empty, say "[if the owner is a container]<<look.in>>[otherwise]<<look.on>>[end if][sentence-end]";
	repeat with item running through the inmates:
		tell what is held by the item in brief briefly.

[What is planned has been told of above. Anything that you add is listed by Inform as usual.]

For printing a locale paragraph about something (called the item) when the item is planned or the item is a door (this is the already told rule):
	set the locale priority of the item to 0;
	if the item is a door, continue the activity.

The present zones is a list of objects that varies.

Last carry out looking (this is the change zones rule):
	note the visit;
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
		if the item is not listed in the former zones, follow the zone-entering rules for the item;
		otherwise tell of first entering the item.

[A zone that is entered in the dark keeps its text until there is light.]

A zone-entering rule for a zone (called the ground entered) (this is the tell of first entry rule):
	tell of first entering the ground entered.

To tell of first entering (ground - a zone):
	if the ground is trodden or in darkness, stop;
	now the ground is trodden;
	if the first-entry text of the ground is not empty, say "[first-entry text of the ground][line break]".
