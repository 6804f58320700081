package dev.enfilade.people.crowd;

import dev.enfilade.plan.usage.Activity;

/** An activity in a room: one entry of the distribution. */
record RoomActivity(CrowdRoom room, Activity activity) {}
