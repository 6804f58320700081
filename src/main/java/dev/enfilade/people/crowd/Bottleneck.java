package dev.enfilade.people.crowd;

import dev.enfilade.geometry.Point;
import org.jspecify.annotations.Nullable;

/** A door or stairs, where people may have to queue, with the count of how they fared. */
final class Bottleneck {
    final String id;
    final String name;
    final int level;
    final Point at;
    final double width;

    int passes;

    /** The ticks that people have spent held up before it. */
    long delay;

    int longestQueue;
    int worstTick;

    /** For stairs, the tick at which the next person can step on. */
    double freeAt;

    private @Nullable Person next;
    private int nextSince;
    private int nextSeen = -2;
    private int queue;
    private int queueTick = -1;

    Bottleneck(String id, String name, int level, Point at, double width) {
        this.id = id;
        this.name = name;
        this.level = level;
        this.at = at;
        this.width = width;
    }

    void holdUp(int tick) {
        queue = tick == queueTick ? queue + 1 : 1;
        queueTick = tick;
        if (queue > longestQueue) {
            longestQueue = queue;
            worstTick = tick;
        }
        delay++;
    }

    /** Whether someone who has waited here since some tick is the next to go. All who wait must ask at every tick. */
    boolean isNext(Person person, int since, int tick) {
        if (person.equals(next) || nextSeen < tick - 1 || since < nextSince) {
            next = person;
            nextSince = since;
            nextSeen = tick;
        }
        return person.equals(next);
    }
}
