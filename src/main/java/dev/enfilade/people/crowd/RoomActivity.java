package dev.enfilade.people.crowd;

import dev.enfilade.plan.usage.Activity;

/** An activity in a room, which is one entry of the behaviour distribution. */
record RoomActivity(CrowdRoom room, Activity activity) {}
