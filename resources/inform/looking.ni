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

[This does the work of "substitutes for", which Inform 10.1 ignores. If you unlist Inform's rule, the one that stands in goes too.]

To decide whether we stand in with (R - a rule): (- (FollowRulebook({R}, parameter_value, true) ~= NULL) -).

This is the describe surroundings rule:
	if in darkness, abide by the room description body text rule;
	if in darkness, make no decision;
	survey the surroundings;
	if the limit of sight is not the location:
		describe locale for the limit of sight;
		make no decision;
	run on with the room-text rules;
	let as-written be true;
	if rule succeeded, now as-written is false;
	if as-written is true and the description of the location is not empty, say "[description of the location][line break]";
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

[Inform chooses what is notable and offers it to your paragraphs. All that they leave unmentioned is told here.]

The room description paragraphs about objects rule does nothing.
The set pronouns from items in room descriptions rule does nothing.
The use initial appearance in room descriptions rule does nothing.
The initial appearance on supporters rule does nothing.
The describe what's on scenery supporters in room descriptions rule does nothing.
The describe what's on mentioned supporters in room descriptions rule does nothing.
The you-can-also-see rule does nothing when we stand in with the tell the landmarks rule.

To set the paragraph break pending to (pending - a truth state): (- say__p = {pending}; -).

To describe the landmarks:
	set the paragraph break pending to false;
	describe locale for the location;
	set the paragraph break pending to true;
	describe the views.

Definition: a thing is still-fresh if it is not handled and its initial appearance is not empty.

To decide whether (item - a thing) gets listed:
	if the item is scenery or the item is still-fresh or the item is undescribed or the item is mentioned, no;
	decide on whether or not the unlisted-place of the item is not the location.

To decide whether (item - a thing) has a sentence to itself:
	decide on whether or not the item is a sign or (the item is a person and the item is not an animal).

This is the tell the landmarks rule:
	let the domain be the parameter-object;
	if the domain is not the limit of sight:
		tell what is held by the domain in brief true;
		make no decision;
	tell the first appearances;
	let the nearby be the things seen in the domain;
	list the nondescript among the nearby in the domain;
	repeat with item running through the nearby:
		tell what is held by the item in brief true;
	repeat with item running through the nearby:
		unless the item has a sentence to itself and the item gets listed, next;
		now the topical thing is the item;
		now the topical text is the description of the item;
		say "[if the item is a sign]<<look.sign.here>>[otherwise]<<look.person>>[end if][sentence-end]".

To tell the first appearances:
	let L be the sight-list;
	let the fitting be the first thing held by the limit of sight;
	while the fitting is not nothing:
		if the fitting is wall-set and the fitting is now-found, add the fitting to L;
		now the fitting is the next thing held after the fitting;
	repeat with item running through L:
		if the item is not still-fresh or the item is passed over or the holder of the item is a person, next;
		if the item is mentioned and the item is not plan-scenery, next;
		if the item is wall-set or (the location encloses the item and the player does not enclose the item):
			say "[initial appearance of the item][sentence-end]".

To list the nondescript among (nearby - a list of things) in (domain - an object):
	let L be a list of things;
	repeat with item running through the nearby:
		now the item is not marked for listing;
		if the item gets listed and not (the item has a sentence to itself):
			now the item is marked for listing;
			add the item to L;
	if L is empty, stop;
	begin the listing nondescript items activity with the domain;
	let the remaining be a list of things;
	repeat with item running through L:
		if the item is marked for listing, add the item to the remaining;
	if the remaining is empty:
		abandon the listing nondescript items activity with the domain;
	otherwise:
		if handling the listing nondescript items activity with the domain:
			list the remaining;
			say "[if the other-furniture of the location is empty]<<look.here>>[otherwise]<<look.here.more>>[end if][sentence-end]";
		end the listing nondescript items activity with the domain;
	repeat with item running through L:
		now the item is not marked for listing.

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

To decide which list of things is the contents told of (owner - an object):
	let L be a list of things;
	if the owner is not a container and the owner is not a supporter, decide on L;
	repeat with item running through the things seen in the owner:
		unless the item is passed over, add the item to L;
	decide on L.

To decide whether (owner - an object) shows contents:
	decide on whether or not the contents told of the owner is not empty.

To describe the contents of (owner - an object):
	tell what is held by the owner in brief false.

To tell what is held by (owner - an object) in brief (briefly - a truth state):
	let the inmates be the contents told of the owner;
	if the inmates is empty or (briefly is true and the owner is undescribed), stop;
	let L be a list of things;
	repeat with item running through the inmates:
		if briefly is false or the item gets listed, add the item to L;
	list L;
	now the topical thing is the owner;
	if L is not empty, say "[if the owner is a container]<<look.in>>[otherwise]<<look.on>>[end if][sentence-end]";
	repeat with item running through the inmates:
		tell what is held by the item in brief briefly.
