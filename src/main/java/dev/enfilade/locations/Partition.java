package dev.enfilade.locations;

import java.util.List;

/** One floor, or the outdoors of one level, shared out among locations. */
record Partition(List<Piece> pieces, List<Contact> contacts) {
    static final Partition NONE = new Partition(List.of(), List.of());

    /** A border between two pieces, by index. Where they are the same, a delimiter ends inside it. */
    record Contact(int one, int other, Border border) {}

    List<Location> locations() {
        return pieces.stream().map(Piece::location).distinct().toList();
    }
}
