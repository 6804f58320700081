package dev.enfilade.crowd;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Activity;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Usage;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One of the crowd, as a run changes them. */
final class Person {
    final int number;

    /** In metres a second, when nobody is in the way. */
    final double pace;

    final Activity favourite;

    /** From 0 to 1: the motivations whose share is greater move them. */
    final double temper;

    final Track track;
    final Set<Usage.Motivation> satisfied = new HashSet<>();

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
    Behaviour behaviour;

    int wake = Ticks.NEVER;

    @Nullable
    Walk walk;

    /** The place that is kept for them, and the one that they are in now. */
    @Nullable
    Station station;

    @Nullable
    Station occupied;

    @Nullable
    Chamber home;

    /** What they have been told to do, until when, and for how many ticks that was booked. */
    @Nullable
    Cell cell;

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
        this.track = new Track(origin);
    }

    Spot.At spot() {
        return new Spot.At(level, at);
    }

    void note(int tick, Doing doing) {
        track.add(tick, level, at, doing);
        noted = at;
    }
}
