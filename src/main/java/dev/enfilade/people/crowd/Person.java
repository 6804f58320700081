package dev.enfilade.people.crowd;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.usage.Activity;
import dev.enfilade.plan.usage.UsageSettings;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One person of the crowd, whose fields change as the simulation runs. */
final class Person {
    final int number;

    /** In metres a second, when nobody is in the way. */
    final double pace;

    final Activity favourite;

    /** From 0 to 1: the motivations whose share is greater move them. */
    final double temper;

    final Trajectory trajectory;
    final Set<UsageSettings.Motivation> satisfied = new HashSet<>();

    int level;
    Point at = Point.ORIGIN;
    Point noted = Point.ORIGIN;
    boolean present;
    boolean stuck;

    /** The tick at which they come in. */
    int arrival;

    /** Whether they are in their first place when the run begins. */
    boolean early;

    @Nullable
    BehaviourNode behaviour;

    int wake = Ticks.NEVER;

    @Nullable
    WalkProgress walk;

    /** The place that is kept for them, and the one that they are in now. */
    @Nullable
    PersonSpot spot;

    @Nullable
    PersonSpot occupied;

    @Nullable
    CrowdRoom home;

    /** What they have been told to do, until when, and for how many ticks that was booked. */
    @Nullable
    RoomActivity roomActivity;

    int until;
    int promised;
    boolean booked;

    /** The tick at which they began doing it. */
    int since = Ticks.NEVER;

    Person(int number, Random random, Point origin) {
        this.number = number;
        this.pace = Math.max(0.9, Math.min(1.7, 1.32 + 0.15 * random.nextGaussian()));
        this.favourite = List.of(Activity.values()).get(random.nextInt(Activity.values().length));
        this.temper = random.nextDouble();
        this.trajectory = new Trajectory(origin);
    }

    Spot.At spot() {
        return new Spot.At(level, at);
    }

    void note(int tick, PersonStatus status) {
        trajectory.add(tick, level, at, status);
        noted = at;
    }
}
