Chapter - Several things at once

[The story's replies name their thing, so a list of them needs no headings. Yours may not, so while your rules have their turn, the first words said are headed by the name.]

The thing to be headed is an object that varies.

To decide whether the reply names its thing:
	decide on whether or not taking or dropping or removing something from or inserting something into or putting something on.

The announce items from multiple object lists rule does nothing when the reply names its thing.

Include (-
Global EnfiladeHeading;
[ ParaContent obj;
	if (say__pc & PARA_CONTENTEXPECTED) {
		say__pc = say__pc - PARA_CONTENTEXPECTED;
		say__p = 1;
	}
	if (EnfiladeHeading == 0 || TEXT_TY_CastPrimitiveNesting) return;
	obj = EnfiladeHeading; EnfiladeHeading = 0; (+ thing to be headed +) = nothing;
	print (name) obj, ": ";
];
-) replacing "ParaContent".

To put away the heading: (- EnfiladeHeading = 0; -).
To hold (item - an object) as the heading: (- EnfiladeHeading = {item}; -).

To ready the heading:
	if the thing to be headed is a thing and the noun is the thing to be headed and offering is false, hold the noun as the heading.

This is the ready the heading rule: ready the heading.
This is the put away the heading rule: put away the heading.

The ready the heading rule is listed first in the instead rules.
The ready the heading rule is listed first in the check taking rules.
The ready the heading rule is listed first in the check dropping rules.
The ready the heading rule is listed first in the after rules.
The put away the heading rule is listed before the can't take yourself rule in the check taking rules.
The put away the heading rule is listed before the can't drop yourself rule in the check dropping rules.
The put away the heading rule is listed last in the after rules.
