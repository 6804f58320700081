package dev.enfilade.people.crowd;

import java.util.List;

/**
 * A spatial hash of the people on the move, for finding who is near whom. It is emptied by changing a stamp, which takes
 * no time.
 */
final class NeighbourGrid {
    /** The side of a cell, in metres, and so how far everyone can be sure to see. */
    static final double RANGE = 1.5;

    private static final int SLOTS = 1 << 14;
    private static final int STRIDE = 131;

    private final List<Person> people;
    private final int[] firsts = new int[SLOTS];
    private final int[] stamps = new int[SLOTS];
    private final int[] nexts;
    private int stamp = 1;

    NeighbourGrid(List<Person> people) {
        this.people = people;
        this.nexts = new int[people.size()];
    }

    void clear() {
        stamp++;
    }

    /** Neighbouring cells never share a slot. */
    private static int slot(Person person) {
        long x = (long) Math.floor(person.at.x() / RANGE);
        long y = (long) Math.floor(person.at.y() / RANGE);
        return (int) ((x * STRIDE + y + 5003L * person.level) & (SLOTS - 1));
    }

    void add(Person person) {
        int slot = slot(person);
        nexts[person.number] = stamps[slot] == stamp ? firsts[slot] : -1;
        firsts[slot] = person.number;
        stamps[slot] = stamp;
    }

    void gather(Person person, List<Person> into) {
        int middle = slot(person);
        for (int cell = 0; cell < 9; cell++) {
            int slot = (middle + STRIDE * (cell % 3 - 1) + cell / 3 - 1) & (SLOTS - 1);
            for (int i = stamps[slot] == stamp ? firsts[slot] : -1; i >= 0; i = nexts[i]) {
                Person other = people.get(i);
                if (i != person.number && other.level == person.level && other.at.distance(person.at) < RANGE) {
                    into.add(other);
                }
            }
        }
    }
}
