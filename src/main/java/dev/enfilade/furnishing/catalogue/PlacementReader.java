package dev.enfilade.furnishing.catalogue;

import dev.enfilade.text.Keyword;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads the lines that say how an object stands and which rules apply to it. Classes and the steps of plans spell those
 * alike.
 */
record PlacementReader(Set<String> classes, Set<String> tags) {
    private static final double FURTHEST = 100;

    static boolean begins(String keyword) {
        return keyword.equals("stand")
                || Keyword.parse(PlacementRule.Kind.class, keyword).isPresent();
    }

    /** Some stands and rules, with commas between them. */
    Placement read(ClauseTokens words) {
        List<StandingOption> stands = new ArrayList<>();
        List<PlacementRule> rules = new ArrayList<>();
        do {
            if (words.accept("stand")) {
                do {
                    stands.add(stand(words));
                } while (words.accept("or"));
            } else {
                rules.add(rule(words));
            }
        } while (words.accept(","));
        return new Placement(List.copyOf(stands), List.copyOf(rules));
    }

    private StandingOption stand(ClauseTokens words) {
        StandingOption.Kind kind = words.oneOf(StandingOption.Kind.class);
        String target = switch (kind) {
            case FREE -> "";
            case AGAINST -> target(words, Set.of(), RoomPart.WALL, RoomPart.STREET);
            case AT, ON -> target(words, tags);
            case BEFORE -> target(words, orInWalls(classes));
            case BESIDE, BEHIND, OVER, ADJOINING -> target(words, classes);
        };
        return new StandingOption(kind, target, words.atNumber() ? words.number("a gap", -10, FURTHEST) : 0);
    }

    private PlacementRule rule(ClauseTokens words) {
        PlacementRule.Kind kind = words.accept(PlacementRule.Kind.class)
                .orElseThrow(() -> words.expected("stand or one of " + Keyword.choices(PlacementRule.Kind.class)));
        Set<String> either = new HashSet<>(classes);
        either.addAll(tags);
        return switch (kind) {
            case IN -> new PlacementRule(kind, target(words, either), 0, 0);
            case APART -> new PlacementRule(kind, target(words, classes), 0, 0);
            case TOUCHING -> new PlacementRule(kind, target(words, classes, RoomPart.WALL), 0, 0);
            case AWAY ->
                new PlacementRule(
                        kind,
                        target(words, orInWalls(either), RoomPart.WALL, RoomPart.DOOR),
                        words.number("metres", 0, FURTHEST),
                        0);
            case FACING -> facing(target(words, orInWalls(classes)), words);
            case OPPOSITE -> new PlacementRule(kind, target(words, orInWalls(classes)), weight(words), 0);
            case NEAR, FAR ->
                new PlacementRule(kind, target(words, orInWalls(either), RoomPart.values()), weight(words), 0);
        };
    }

    private static Set<String> orInWalls(Set<String> names) {
        Set<String> all = new HashSet<>(names);
        all.addAll(ObjectFeature.IN_WALLS);
        return all;
    }

    private static PlacementRule facing(String target, ClauseTokens words) {
        if (!words.atNumber()) {
            return new PlacementRule(PlacementRule.Kind.FACING, target, 0, FURTHEST);
        }
        double nearest = words.number("metres", 0, FURTHEST - 1);
        words.expect("to");
        return new PlacementRule(
                PlacementRule.Kind.FACING, target, nearest, words.number("metres", nearest + 0.01, FURTHEST));
    }

    private static double weight(ClauseTokens words) {
        return words.atNumber() ? words.number("a weight", 0, 100) : 1;
    }

    private String target(ClauseTokens words, Set<String> known, RoomPart... parts) {
        List<String> also = Arrays.stream(parts).map(Keyword::of).toList();
        String what = Stream.concat(
                        Stream.of(
                                        known.containsAll(classes) ? "a class" : "",
                                        known.containsAll(tags) ? "a feature's tag" : "")
                                .filter(kind -> !kind.isEmpty()),
                        also.stream())
                .collect(Collectors.joining(" or "));
        String target = words.name(what);
        if (!known.contains(target) && !also.contains(target)) {
            throw words.clause().mistake("“" + target + "” is not " + what);
        }
        return target;
    }
}
