package dev.enfilade.people.crowd;

import dev.enfilade.geometry.Point;
import java.util.Arrays;

/** Where one person was, and what they did, all through a run. It is only added to while the run lasts. */
public final class Trajectory {
    /** A person at one moment. */
    public record Sighted(double seconds, int level, Point at, PersonStatus status) {}

    private final Point origin;
    private int[] ticks = new int[64];
    private int[] levels = new int[64];

    /** From the origin, so that a float is exact enough however far out the plan lies. */
    private float[] xs = new float[64];

    private float[] ys = new float[64];
    private PersonStatus[] statuses = new PersonStatus[64];
    private int size;

    Trajectory(Point origin) {
        this.origin = origin;
    }

    void add(int tick, int level, Point at, PersonStatus status) {
        if (size == ticks.length) {
            int room = size + size / 2;
            ticks = Arrays.copyOf(ticks, room);
            levels = Arrays.copyOf(levels, room);
            xs = Arrays.copyOf(xs, room);
            ys = Arrays.copyOf(ys, room);
            statuses = Arrays.copyOf(statuses, room);
        }
        // Someone who is called away while sitting down has been noted a moment ahead.
        ticks[size] = size == 0 ? tick : Math.max(tick, ticks[size - 1]);
        levels[size] = level;
        xs[size] = (float) (at.x() - origin.x());
        ys[size] = (float) (at.y() - origin.y());
        statuses[size++] = status;
    }

    public int size() {
        return size;
    }

    public Sighted get(int index) {
        return new Sighted(
                Ticks.seconds(ticks[index]),
                levels[index],
                new Point(origin.x() + xs[index], origin.y() + ys[index]),
                statuses[index]);
    }

    /** Someone who is moving is between two notes, and anyone else is at the last. */
    public Sighted at(double seconds) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (ticks[middle] <= seconds * Ticks.SECOND) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        if (low == 0) {
            return new Sighted(seconds, 0, origin, PersonStatus.AWAY);
        }
        Sighted last = get(low - 1);
        Sighted next = low < size && last.status.isMoving() ? get(low) : null;
        Point at = next == null
                ? last.at
                : last.at.part(next.at, (seconds - last.seconds) / (next.seconds - last.seconds));
        return new Sighted(seconds, last.level, at, last.status);
    }
}
