Chapter - Help and hints

Asking for help is an action out of world.
Carry out asking for help:
	say "<<help>>[line break]";
	if the apertures at hand is not empty, say "<<help.windows>>[line break]".

The step nudged is a number that varies.

To decide whether the step (N - a number) needs what is gone:
	repeat through the Table of Hint Needs:
		if the hint-step entry is N and the hint-need entry is off-stage and the hint-need entry is handled, yes;
	no.

Asking-for-a-hint is an action out of world.
Carry out asking-for-a-hint:
	let N be the first step undone;
	if N is 0:
		say "<<hint.none>>[line break]";
	otherwise if the step N needs what is gone:
		say "<<hint.gone>>[line break]";
	otherwise:
		choose row N in the Table of Hint Texts;
		say "[if N is the step nudged][hint-answer entry][otherwise][hint-nudge entry][line break]<<hint.more>>[end if][line break]";
	now the step nudged is N.

First carry out restarting the game: abide by the immediately restart the VM rule.
First carry out quitting the game: abide by the immediately quit rule.
