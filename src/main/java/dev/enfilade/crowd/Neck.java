package dev.enfilade.crowd;

import dev.enfilade.geometry.Point;

/** A door or stairs, where people may have to queue, with the count of how they fared. */
final class Neck {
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

    private int queue;
    private int queueTick = -1;

    Neck(String id, String name, int level, Point at, double width) {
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
}
