Section - The usual replies

[Inform's own rules still decide, so that you can unlist them or give them other words. Here they get the story's.]

Usually-refused is a truth state that varies.

To say the usual refusal:
	now usually-refused is true;
	say the usual reply.

The block attacking rule response (A) is "[the usual refusal]".
The block burning rule response (A) is "[the usual refusal]".
The block buying rule response (A) is "[the usual refusal]".
The block climbing rule response (A) is "[the usual refusal]".
The block cutting rule response (A) is "[the usual refusal]".
The block drinking rule response (A) is "[the usual refusal]".
The block giving rule response (A) is "[the usual refusal]".
The block kissing rule response (A) is "[the usual refusal]".
The block saying no rule response (A) is "[the usual refusal]".
The block saying sorry rule response (A) is "[the usual refusal]".
The block saying yes rule response (A) is "[the usual refusal]".
The block showing rule response (A) is "[the usual refusal]".
The block sleeping rule response (A) is "[the usual refusal]".
The block swinging rule response (A) is "[the usual refusal]".
The block thinking rule response (A) is "[the usual refusal]".
The block throwing at rule response (A) is "[the usual refusal]".
The block tying rule response (A) is "[the usual refusal]".
The block waking rule response (A) is "[the usual refusal]".
The block waking up rule response (A) is "[the usual refusal]".
The can't eat unless edible rule response (A) is "[the usual refusal]".
The can't give to a non-person rule response (A) is "[the usual refusal]".
The can't rub another person rule response (A) is "[the usual refusal]".
The futile to throw things at inanimate objects rule response (A) is "[the usual refusal]".
The innuendo about squeezing people rule response (A) is "[the usual refusal]".

The block consulting rule response (A) is "[the usual reply]".
The block telling rule response (A) is "[the usual reply]".
The report jumping rule response (A) is "[the usual reply]".
The report listening rule response (A) is "[the usual reply]".
The report pulling rule response (A) is "[the usual reply]".
The report pushing rule response (A) is "[the usual reply]".
The report rubbing rule response (A) is "[the usual reply]".
The report smelling rule response (A) is "[the usual reply]".
The report squeezing rule response (A) is "[the usual reply]".
The report tasting rule response (A) is "[the usual reply]".
The report touching other people rule response (A) is "[the usual reply]".
The report touching things rule response (A) is "[the usual reply]".
The report turning rule response (A) is "[the usual reply]".
The report waving hands rule response (A) is "[the usual reply]".
The report waving things rule response (A) is "[the usual reply]".
The standard report waiting rule response (A) is "<<wait>>".

[The player can try these on anything, and takes nothing off to do them.]

The can't push what's fixed in place rule does nothing when the person asked is the player.
The can't push scenery rule does nothing when the person asked is the player.
The can't push people rule does nothing when the person asked is the player.
The can't pull what's fixed in place rule does nothing when the person asked is the player.
The can't pull scenery rule does nothing when the person asked is the player.
The can't pull people rule does nothing when the person asked is the player.
The can't turn what's fixed in place rule does nothing when the person asked is the player.
The can't turn scenery rule does nothing when the person asked is the player.
The can't turn people rule does nothing when the person asked is the player.
The can't give clothes being worn rule does nothing when the person asked is the player.
The implicitly remove thrown clothing rule does nothing when the person asked is the player.

[A usual refusal counts as done, for the plan's rules.]

The check and follow on rule is listed before the check stage rule in the specific action-processing rules.
The check stage rule does nothing when the player tries a stock verb of Inform's.

To decide whether (R - a rulebook) stops the action: (- FollowRulebook({R}) -).

To decide whether the player tries a stock verb of Inform's:
	decide on whether or not the person asked is the player and the action name part of the current action is that of a stock verb.

A specific action-processing rule (this is the check and follow on rule):
	fill in the nouns;
	unless the player tries a stock verb of Inform's, make no decision;
	now usually-refused is false;
	unless the specific check rulebook stops the action, make no decision;
	if rule succeeded, rule succeeds;
	if usually-refused is true:
		now usually-refused is false;
		now the deed worked is true;
		follow the afterwards rules;
	rule fails.

Section - Verbs that come to others

[A rule of yours may turn the other verb back into the first, which then has its usual reply.]

The deeds under way is a list of deeds that varies.
Followed-on is a truth state that varies.

To follow on from (act - a deed) and firing (N - a number):
	remove the act from the deeds under way;
	if the deed worked is true and the firings so far is N, follow the afterwards rules;
	now followed-on is true.

The block burning rule does nothing when the person asked is the player and the noun is of the sort for light-deed.
The block climbing rule does nothing when the person asked is the player and the noun is planned and the noun is wall-set.

Check climbing something enterable: try entering the noun instead.

Check putting-out something lit when the noun is not light-giving: try switching off the noun instead.

Check making-use-of a device: try flicking-over the noun instead.

Check getting-to-your-feet:
	if the holder of the player is not a room, try exiting instead;
	if your rules take up the action of exiting, stop the action.

Check shifting-aside:
	if the noun is unplanned, try pushing the noun instead;
	if your rules take up the action of pushing the noun, stop the action.

Check begging-of something for:
	let L be those of the scope-list named by the topic understood;
	let the request be the topic understood;
	repeat with item running through L:
		if your rules take up the action of asking the noun for the item, stop the action;
	make the request the topic.
