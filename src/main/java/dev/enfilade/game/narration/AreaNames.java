package dev.enfilade.game.narration;

import dev.enfilade.game.language.Wording;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.AreaPin;
import dev.enfilade.plan.Direction;
import dev.enfilade.space.areas.Area;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Names a floor's areas as a person would, each differently: by a door, by a fixture, or by where it lies. */
final class AreaNames {
    private AreaNames() {}

    /**
     * The heading of each area.
     *
     * @param cues for each area, the names of the rooms and fixtures that it is beside, best first
     */
    static List<String> of(
            String room, boolean outdoors, List<Area> areas, List<List<String>> cues, double north, Wording wording) {
        if (areas.size() == 1 && areas.get(0).pin() == null) {
            return List.of(room);
        }
        List<List<String>> proposals = new ArrayList<>();
        Point centre = areas.stream()
                .flatMap(area -> area.shape().stream())
                .map(Outline::box)
                .reduce(Box.EMPTY, Box::union)
                .centre();
        double spread = areas.stream()
                .mapToDouble(area -> area.node().distance(centre))
                .max()
                .orElse(0);
        for (int i = 0; i < areas.size(); i++) {
            Area area = areas.get(i);
            AreaPin pin = area.pin();
            if (pin != null && !pin.name().isBlank()) {
                proposals.add(List.of(pin.name()));
            } else if (areas.size() == 1) {
                proposals.add(List.of(room));
            } else {
                Point offset = area.node().minus(centre);
                String position = offset.length() < 0.25 * spread
                        ? wording.say("heading.middle")
                        : Direction.nearest(offset.bearing() - north).word();
                proposals.add(
                        qualifiers(outdoors ? Area.Reason.MIDDLE : area.reason(), position, cues.get(i), wording)
                                .stream()
                                .map(qualifier ->
                                        wording.say("heading.qualified", Map.of("room", room, "qualifier", qualifier)))
                                .toList());
            }
        }
        return distinct(proposals, wording);
    }

    /** The name of a piece of a location that lies apart from its main one. */
    static String ofOutlier(String name, Point offset, double north, Wording wording) {
        return wording.say(
                "heading.qualified",
                Map.of(
                        "room",
                        name,
                        "qualifier",
                        wording.say(
                                "heading.corner",
                                Map.of(
                                        "position",
                                        Direction.nearest(offset.bearing() - north)
                                                .word()))));
    }

    private static List<String> qualifiers(Area.Reason reason, String position, List<String> cues, Wording wording) {
        String key = switch (reason) {
            case JUNCTION -> "heading.junction";
            case BEND -> "heading.bend";
            case DEAD_END -> "heading.end";
            default -> "heading.part";
        };
        String part = wording.say(key, Map.of("position", position));
        List<String> beside = cues.stream()
                .distinct()
                .map(name -> wording.say("heading.by", Map.of("name", name)))
                .toList();
        // The last proposal is the one that gets a number if all are taken.
        return Stream.of(reason == Area.Reason.JUNCTION ? List.of(part) : List.<String>of(), beside, List.of(part))
                .flatMap(List::stream)
                .toList();
    }

    /** Gives each its first proposal that nobody else wants at the same time, and numbers those that have none. */
    private static List<String> distinct(List<List<String>> proposals, Wording wording) {
        String[] chosen = new String[proposals.size()];
        Set<String> taken = new HashSet<>();
        int rounds = proposals.stream().mapToInt(List::size).max().orElse(0);
        for (int round = 0; round < rounds; round++) {
            Map<String, List<Integer>> bids = new HashMap<>();
            for (int i = 0; i < chosen.length; i++) {
                if (chosen[i] == null) {
                    List<String> own = proposals.get(i);
                    bids.computeIfAbsent(own.get(Math.min(round, own.size() - 1)), name -> new ArrayList<>())
                            .add(i);
                }
            }
            bids.forEach((name, bidders) -> {
                if (bidders.size() == 1 && taken.add(name)) {
                    chosen[bidders.get(0)] = name;
                }
            });
        }
        for (int i = 0; i < chosen.length; i++) {
            List<String> own = proposals.get(i);
            for (int number = 1; chosen[i] == null; number++) {
                String name = wording.say(
                        "heading.numbered",
                        Map.of("qualifier", own.get(own.size() - 1), "number", String.valueOf(number)));
                if (taken.add(name)) {
                    chosen[i] = name;
                }
            }
        }
        return List.of(chosen);
    }
}
