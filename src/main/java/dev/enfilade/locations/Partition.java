package dev.enfilade.locations;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** One floor, or the outdoors of one level, shared out among locations. */
record Partition(List<LocationPiece> pieces, List<Contact> contacts) {
    static final Partition NONE = new Partition(List.of(), List.of());

    /** A border between two pieces, by index. Where they are the same, a delimiter ends inside it. */
    record Contact(int one, int other, SharedBorder border) {}

    List<Location> locations() {
        return pieces.stream().map(LocationPiece::location).distinct().toList();
    }

    /** A colour for each location, by id. Each starts from its own favourite, so that few change while an anchor is dragged. */
    Map<String, Integer> colouring(int colours) {
        Map<String, List<String>> beside = new HashMap<>();
        for (Contact contact : contacts) {
            String one = pieces.get(contact.one).location().id();
            String other = pieces.get(contact.other).location().id();
            beside.computeIfAbsent(one, id -> new ArrayList<>()).add(other);
            beside.computeIfAbsent(other, id -> new ArrayList<>()).add(one);
        }
        Map<String, Integer> colouring = new HashMap<>();
        for (Location location : locations()) {
            int favourite = Math.floorMod(location.id().hashCode(), colours);
            List<Integer> taken = beside.getOrDefault(location.id(), List.of()).stream()
                    .map(id -> colouring.getOrDefault(id, -1))
                    .toList();
            colouring.put(
                    location.id(),
                    IntStream.range(0, colours)
                            .map(step -> (favourite + step) % colours)
                            .filter(colour -> !taken.contains(colour))
                            .findFirst()
                            .orElse(favourite));
        }
        return colouring;
    }
}
