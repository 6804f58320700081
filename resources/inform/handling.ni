Chapter - Moving things

To say immovable: say "[if the noun is a person]<<take.person>>[otherwise if the noun is scenery]<<take.scenery>>[otherwise]<<take.fixed>>[end if]".

[It is the flight in the topical direction, whose name is the topical barrier.]

To say advice on the flight:
	let the gate be the way-on topical direction from the location;
	if the gate is a stair-flight:
		now the topical thing is the gate;
		if the shut side of the gate is the location, say "<<go.one-way.flight>>[no line break]" instead;
		if the gate is locked:
			unless the key to the gate is in hand, say "<<locked>>[no line break]" instead;
	say "<<parser.flight>>[no line break]".

Check taking a stair-flight (this is the stairs are taken by going rule):
	now the topical direction is the way through the noun;
	if the topical direction has a crossing, say "[advice on the flight][line break]" instead.

The can't take other people rule response (A) is "<<take.person>>".
The can't take component parts rule response (A) is "<<take.fixed>>".
The can't take what's already taken rule response (A) is "[if the noun is unplanned or the noun can be carried off]<<take.already>>[otherwise][immovable][end if]".
The can't take scenery rule response (A) is "<<take.scenery>>".
The can't take what's fixed in place rule response (A) is "<<take.fixed>>".
The standard report taking rule response (A) is "<<take.done>>".
The can't remove what's not inside rule response (A) is "<<take.not-there>>".

The can't drop what's already dropped rule response (A) is "<<drop.not-held>>".
The can't drop what's not held rule response (A) is "<<drop.not-held>>".
The standard report dropping rule response (A) is "<<drop.done>>".

[What is worn comes off without a word, unless a rule of yours keeps it on.]

The slip it off rule is listed before the can't drop clothes being worn rule in the check dropping rules.
The slip it off rule is listed before the can't put clothes being worn rule in the check putting it on rules.
The slip it off rule is listed before the can't insert clothes being worn rule in the check inserting it into rules.
The can't drop clothes being worn rule does nothing when the actor is the player.
The can't put clothes being worn rule does nothing when the actor is the player.
The can't insert clothes being worn rule does nothing when the actor is the player.

This is the slip it off rule:
	if the person asked is not the player, make no decision;
	if the player wears the noun and your rules take up the action of taking off the noun and the player wears the noun, stop the action.

To decide whether the noun gets taken first:
	let N be the world-changes so far;
	silently try taking the noun;
	decide on whether or not all went smoothly since N.

To decide whether the noun is ready to be put:
	if the holder of the noun is the second noun:
		say "<<put.already>>[line break]";
	otherwise unless the noun can be carried off or (the noun is unplanned and the holder of the noun is the player):
		say "[immovable][line break]";
	otherwise if the noun is the second noun or the noun encloses the second noun:
		say "<<put.itself>>[line break]";
	otherwise if the second noun is shut:
		now the topical thing is the second noun;
		say "<<closed>>[line break]";
	otherwise:
		if the holder of the noun is not the player:
			say "<<first-taking>>[line break]";
			unless the noun gets taken first, no;
		fill in the nouns;
		yes;
	no.

The insert as the story does rule is listed before the can't insert what's already inserted rule in the check inserting it into rules.

Check an actor inserting something into (this is the insert as the story does rule):
	if the actor is not the player, make no decision;
	if the second noun is not a container:
		now the topical thing is the second noun;
		say "<<put.not-in>>[line break]" instead;
	unless the noun is ready to be put, stop the action.

The put as the story does rule is listed before the can't put what's not held rule in the check putting it on rules.

Check an actor putting something on (this is the put as the story does rule):
	if the actor is not the player, make no decision;
	if the second noun is not a supporter:
		now the topical thing is the second noun;
		say "<<put.not-on>>[line break]" instead;
	unless the noun is ready to be put, stop the action.

The concise report inserting rule does nothing.
The concise report putting rule does nothing.
The standard report inserting rule does nothing when the actor is the player and we stand in with the tell of inserting rule.
This is the tell of inserting rule: say "<<put.in>>[line break]".
The standard report putting rule does nothing when the actor is the player and we stand in with the tell of putting rule.
This is the tell of putting rule: say "<<put.on>>[line break]".

Section - Wearing and sitting

The take before wearing rule is listed before the can't wear what's not held rule in the check wearing rules.
Check an actor wearing (this is the take before wearing rule):
	unless the actor is not the player or the holder of the noun is the player or the noun gets taken first, stop the action.

The can't wear what's not clothing rule response (A) is "<<wear.cannot>>".
The can't wear what's already worn rule response (A) is "<<wear.already>>".
The standard report wearing rule response (A) is "<<wear.done>>".
The can't take off what's not worn rule response (A) is "<<remove.not-worn>>".
The standard report taking off rule response (A) is "<<remove.done>>".

Resting on is an action applying to one thing.
Check resting on:
	if the noun is enterable, try entering the noun instead;
	if your rules take up the action of entering the noun, stop the action.
Carry out resting on:
	say "[if the noun is not sittable]<<sit.cannot>>[otherwise if the noun is plural-named]<<sit.one-of>>[otherwise]<<sit.done>>[end if][line break]".

Section - Switches

The can't switch on unless switchable rule response (A) is "<<switch.cannot>>".
The can't switch on what's already on rule response (A) is "[if the noun is light-giving]<<switch.already-lit>>[otherwise]<<switch.already-on>>[end if]".
Carry out an actor switching on a switch-fitted thing: throw the noun on.
The standard report switching on rule does nothing when the actor is the player and we stand in with the tell of switching on rule.
This is the tell of switching on rule: say "[if the noun is light-giving]<<switch.lit>>[otherwise]<<switch.on>>[end if][line break]".

The can't switch off unless switchable rule response (A) is "<<switch.cannot>>".
The can't switch off what's already off rule response (A) is "[if the noun is light-giving]<<switch.already-out>>[otherwise]<<switch.already-off>>[end if]".
Carry out an actor switching off a switch-fitted thing: throw the noun off.
The standard report switching off rule does nothing when the actor is the player and we stand in with the tell of switching off rule.
This is the tell of switching off rule: say "[if the noun is light-giving]<<switch.out>>[otherwise]<<switch.off>>[end if][line break]".

Flicking-over is an action applying to one thing.
Carry out flicking-over:
	if the noun is switched on, try switching off the noun;
	otherwise try switching on the noun.
