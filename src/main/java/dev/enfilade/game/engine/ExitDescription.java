package dev.enfilade.game.engine;

import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.plan.Direction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes what the player is told of the ways out of a place, and of what bars the others. */
record ExitDescription(Scene scene) {
    private Wording wording() {
        return scene.story().wording();
    }

    /** As the wayfinding style tells them: the facing, and then a line for each. */
    List<String> eachInALine() {
        List<Place.Exit> exits = scene.exits();
        List<String> lines = new ArrayList<>();
        List<String> onward = new ArrayList<>(2);
        for (Place.Exit exit : exits) {
            if (exit.isOpenLink()) {
                onward.add(wording().onwardWay(exit.direction(), scene.state().facing()));
            } else {
                lines.add(line(exit));
            }
        }
        String facing = wording()
                .say(
                        onward.isEmpty() ? "look.facing" : "look.onward",
                        Map.of(
                                "direction",
                                scene.state().facing().word(),
                                "space",
                                scene.place().space(),
                                "list",
                                wording().list(onward, "list.and")));
        if (!facing.isEmpty()) {
            lines.add(0, facing);
        }
        return lines;
    }

    private String line(Place.Exit exit) {
        String id = exit.door();
        StoryDoor door = id == null ? null : scene.story().door(id);
        boolean level = exit.direction().isCompass();
        if (door != null && level) {
            String kind = !door.hasLeaf() ? "opening" : scene.world().isOpen(door) ? "door.open" : "door.closed";
            return wording()
                    .say(
                            (door.named() ? "look.named-" : "look.") + kind,
                            Map.of(
                                    "way",
                                    way(exit.direction()),
                                    "thing",
                                    door.noun().definite(),
                                    "destination",
                                    destination(exit)));
        }
        if (door != null && isShut(door)) {
            return scene.naming()
                    .say(
                            door.admitsFrom(scene.state().place()) ? "look.flight.locked" : "look.flight.one-way",
                            door,
                            fillings(exit));
        }
        Map<String, String> fillings = fillings(exit);
        return wording()
                .say(!level ? "look.flight" : barrier(exit).isEmpty() ? "look.border" : "look.crossing", fillings);
    }

    private boolean isShut(StoryDoor stairs) {
        return !stairs.admitsFrom(scene.state().place()) || scene.world().isLocked(stairs);
    }

    private Map<String, String> fillings(Place.Exit exit) {
        return Map.of(
                "way",
                exit.direction().isCompass() ? way(exit.direction()) : "",
                "direction",
                exit.direction().word(),
                "barrier",
                barrier(exit),
                "destination",
                destination(exit));
    }

    private static String barrier(Place.Exit exit) {
        Place.Crossing crossing = exit.crossing();
        return crossing == null ? "" : crossing.name();
    }

    private String destination(Place.Exit exit) {
        return scene.story().place(exit.to()).destination();
    }

    private String way(Direction direction) {
        return wording().way(direction, scene.state().facing());
    }

    /**
     * As the story style tells them: in one sentence, with a clause for each kind; empty if there is none to tell.
     *
     * @param given the directions that the description has given already
     */
    Optional<String> inOneSentence(List<Direction> given) {
        List<String> doors = new ArrayList<>();
        List<String> named = new ArrayList<>();
        List<String> open = new ArrayList<>();
        List<String> onward = new ArrayList<>();
        List<String> flights = new ArrayList<>();
        for (Place.Exit exit : scene.exits()) {
            String id = exit.door();
            StoryDoor door = id == null ? null : scene.story().door(id);
            if (given.contains(exit.direction())) {
                continue;
            }
            if (!exit.direction().isCompass()) {
                flights.add(wording()
                        .say(door != null && isShut(door) ? "ways.flight.shut" : "ways.flight", fillings(exit)));
            } else if (exit.isOpenLink()) {
                onward.add(exit.direction().word());
            } else if (door != null && door.named()) {
                named.add(scene.naming().say(door.secret() ? "ways.revealed" : "ways.named", door, fillings(exit)));
            } else {
                (door != null && door.hasLeaf() ? doors : open)
                        .add(wording()
                                .say(
                                        door != null || barrier(exit).isEmpty() ? "ways.item" : "ways.across",
                                        fillings(exit)));
            }
        }
        List<String> clauses = new ArrayList<>(clause("ways.onward", onward));
        clauses.addAll(clause(doors.size() == 1 ? "ways.door" : "ways.doors", doors));
        clauses.addAll(named);
        clauses.addAll(clause("ways.open", open));
        clauses.addAll(flights);
        int last = clauses.size() - 1;
        if (last < 0) {
            return Optional.empty();
        }
        String before = last == 0
                ? ""
                : String.join(", ", clauses.subList(0, last)) + ", " + wording().say("list.and") + " ";
        return Optional.of(wording().say("ways.sentence", Map.of("text", before + clauses.get(last))));
    }

    private List<String> clause(String key, List<String> items) {
        return items.isEmpty()
                ? List.of()
                : List.of(wording()
                        .say(
                                key,
                                Map.of(
                                        "list",
                                        wording().list(items, "list.and"),
                                        "space",
                                        scene.place().space())));
    }

    /** A line for each barrier, with all the ways in which it lies. */
    List<String> barriers() {
        if (scene.place().barriers().isEmpty()) {
            return List.of();
        }
        Map<String, List<String>> ways = new LinkedHashMap<>();
        scene.place().barriers().stream()
                .sorted(Comparator.comparingInt(barrier -> scene.rank(barrier.direction())))
                .forEach(barrier -> ways.computeIfAbsent(barrier.name(), name -> new ArrayList<>())
                        .add(way(barrier.direction())));
        return ways.entrySet().stream()
                .map(barrier -> barred(barrier.getKey(), wording().list(barrier.getValue(), "list.and")))
                .toList();
    }

    private String barred(String barrier, String way) {
        return wording().say("look.barrier", Map.of("way", way, "barrier", barrier));
    }

    /** What is seen in one direction, where no window lies. */
    String towards(Direction direction) {
        return scene.exit(direction)
                .map(exit -> exit.isOpenLink()
                        ? wording()
                                .say(
                                        "look.towards.onward",
                                        Map.of("space", scene.place().space()))
                        : line(exit))
                .or(() -> scene.place().barrier(direction).map(barrier -> barred(barrier.name(), way(direction))))
                .orElseGet(() -> wording().say("look.towards.nothing"));
    }

    /** Just the moves that can be made. */
    String steps() {
        List<String> steps = scene.exits().stream()
                .map(exit -> wording().step(exit.direction(), scene.state().facing()))
                .toList();
        return wording()
                .say(
                        steps.isEmpty() ? "exits.none" : "exits.some",
                        Map.of("list", wording().list(steps, "list.or")));
    }
}
