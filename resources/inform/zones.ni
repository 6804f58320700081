Section - Zones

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
