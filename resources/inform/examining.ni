Chapter - Looking closer

To tell the view through (pane - a thing):
	now the topical destination is the outlook-text of the pane;
	if the topical destination is empty, say "<<view.too-high>>[line break]" instead;
	say "[if the pane is window-form]<<view.window>>[otherwise if the pane is glass-form]<<view.glass>>[otherwise if the pane is railing-form]<<view.railing>>[otherwise]<<view.drop>>[end if][line break]";
	list the things seen through the pane;
	if the topical items is not empty, say "<<view.things>>[line break]".

To decide whether (item - a thing) gets described:
	if the item is a wall-aperture and the description of the item is empty:
		tell the view through the item;
		yes;
	now the topical text is the description of the item;
	if the item is a sign:
		now the item is perused;
		say "<<read.done>>[line break]";
		yes;
	let told be false;
	if the description of the item is not empty:
		say "[description of the item][line break]";
		unless the item is out of reach, now the item is perused;
		now told is true;
	now the topical thing is the item;
	if the item is an undisclosed door:
		do nothing;
	otherwise if the item is a locked stair-flight:
		say "<<locked>>[line break]";
		now told is true;
	otherwise if the item has a lid and the item is not a stair-flight:
		say "[if the item is open]<<examine.open>>[otherwise]<<examine.closed>>[end if][line break]";
		now told is true;
	if the item has a switch and (the item is switched on or the item is not light-giving):
		say "[if the item is light-giving]<<examine.lit>>[otherwise if the item is switched on]<<examine.on>>[otherwise]<<examine.off>>[end if][line break]";
		now told is true;
	unless the item is out of reach:
		if the item shows contents, now told is true;
		describe the contents of the item;
	decide on told.

The examine undescribed things rule response (A) is "<<examine.plain>>".

The examine as the story does rule is listed before the standard examining rule in the carry out examining rules.

Carry out examining (this is the examine as the story does rule):
	if the noun is not a thing, make no decision;
	fill in the nouns;
	if the noun is not the player:
		if the noun gets described, now examine text printed is true;
	otherwise if the description of the player is "As good-looking as ever.":
		say "<<examine.self>>[line break]";
		now examine text printed is true.

The standard examining rule does nothing when examine text printed is true.
The examine containers rule does nothing.
The examine supporters rule does nothing.
The examine devices rule does nothing when the noun is a thing.

Understand the command "read" as something new.
Reading is an action applying to one visible thing and requiring light.
Check reading:
	if the noun is unplanned and the noun is not a person and the description of the noun is not empty, try examining the noun instead;
	if your rules take up the action of examining the noun, stop the action.
Carry out reading:
	if the description of the noun is empty or the noun is a person or not (the noun gets described), say "<<read.blank>>[line break]".

To decide which list of things is the things found at (origin - an object) and put into (new holder - an object):
	let L be a list of things;
	repeat through the Table of Hidden Things:
		if the hideout entry is the origin and the secret entry is yet-unfound and the holder of the secret entry is nothing:
			now the secret entry is now-found;
			add the secret entry to L;
			move the secret entry to the new holder;
	survey the surroundings;
	decide on L.

To tell of finding (L - a list of things):
	if the number of entries in L is 1, note entry 1 of L as an antecedent;
	list L;
	say "[if L is empty]<<search.nothing>>[otherwise]<<search.found>>[end if][line break]".

The can't search unless container or supporter rule does nothing when the actor is the player.
The can't search closed opaque containers rule response (A) is "<<closed>>".
The standard search containers rule does nothing.
The standard search supporters rule does nothing.

The standard looking under rule does nothing when the actor is the player.
Last report looking under (this is the look under by searching rule): try searching the noun.

The search as the story does rule is listed before the report other people searching rule in the report searching rules.

Report an actor searching (this is the search as the story does rule):
	if the actor is not the player, make no decision;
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
	if the item is a door:
		unless your rules take up the action of searching the item, try examining the item;
		stop;
	now peering is true;
	try searching the item;
	now peering is false.

Searching around is an action applying to nothing and requiring light.
Carry out searching around: tell of finding the things found at the location and put into the location.

The print empty inventory rule response (A) is "<<inventory.none>>".
The print standard inventory rule does nothing when we stand in with the tell the inventory rule.

This is the tell the inventory rule:
	let L be the things seen in the player;
	list L;
	say "<<inventory.some>>[line break]";
	repeat with item running through L:
		describe the contents of the item.
