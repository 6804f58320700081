Book - Acting

Chapter - Reach

The too far to reach rule is listed before the basic accessibility rule in the action-processing rules.

This is the too far to reach rule:
	if the person asked is not the player, make no decision;
	if the action requires a touchable noun or (reading and the noun is not a sign):
		if the noun is out of reach:
			now the topical thing is the noun;
			if the noun is a person and (talking to or asking someone about), say "<<too-far.person>>[line break]" instead;
			say "<<too-far>>[line break]" instead;
	if (the action requires a touchable second noun or the action needs the thing in hand) and the second noun is out of reach:
		now the topical thing is the second noun;
		say "<<too-far>>[line break]" instead;
	if the action needs the thing in hand and the noun is a thing and the holder of the noun is not the player:
		say "<<drop.not-held>>[line break]" instead.

The can't reach inside closed containers rule response (A) is "[the container in the way]".

To say the container in the way:
	now the topical thing is the noun;
	say "<<closed>>[no line break]".

To decide whether the plan sees to what is carried:
	if the noun is not a thing, no;
	if wearing or taking off or locking something with or unlocking something with, yes;
	if inserting something into or putting something on, yes;
	if the action needs the thing in hand or (eating and the noun is not edible), yes;
	no.

The carrying requirements rule does nothing when the plan sees to what is carried.

Chapter - Offers

[Some words mean another action to Inform than to the story: "read" is examining, and "sit on" is entering. That action is offered to your Before and Instead rules, and goes no further.]

Offering is a truth state that varies. Offer-due is a truth state that varies. Offer-declined is a truth state that varies.
The action offered is a stored action that varies.

To open an offer:
	now offering is true;
	now offer-due is true;
	now offer-declined is false.

To decide whether the offer ends in being taken up:
	now offering is false;
	now offer-due is false;
	fill in the nouns;
	decide on whether or not offer-declined is false.

To decide whether your rules take up (A - a stored action):
	if offering is true, no;
	open an offer;
	try A;
	decide on whether or not the offer ends in being taken up.

The make the offer rule is listed first in the action-processing rules.

This is the make the offer rule:
	if offer-due is false, make no decision;
	now offer-due is false;
	now the action offered is the current action;
	abide by the before rules;
	abide by the instead rules.

This is the decline the offer rule:
	put away the heading;
	if offering is false or the current action is not the action offered, make no decision;
	now offer-declined is true;
	rule fails.
