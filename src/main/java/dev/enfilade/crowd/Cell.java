package dev.enfilade.crowd;

import dev.enfilade.plan.Activity;

/** An activity in a room: one entry of the distribution. */
record Cell(Chamber chamber, Activity activity) {}
