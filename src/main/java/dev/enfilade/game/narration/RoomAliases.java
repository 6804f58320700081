package dev.enfilade.game.narration;

import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Wording;
import dev.enfilade.plan.Anchorable;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Numbers the rooms and anchors whose names cannot be typed, or are the same as another's: {@code Office (2)}. */
record RoomAliases(Map<String, String> suffixes) {
    static final RoomAliases NONE = new RoomAliases(Map.of());

    private static boolean isNamed(@Nullable Element element) {
        return element instanceof Room || Anchorable.anchorOf(element).isPresent();
    }

    /** Whether two plans have other rooms and anchors, or other names for them. */
    static boolean differ(Plan before, Plan after) {
        Function<@Nullable Element, Optional<String>> name = element ->
                Optional.ofNullable(element).filter(RoomAliases::isNamed).map(Element::label);
        return before.elements().isEmpty()
                || after.changesSince(before).stream()
                        .anyMatch(change -> !name.apply(change.before()).equals(name.apply(change.after())));
    }

    static RoomAliases of(Plan plan, Wording wording, Grammar grammar) {
        Map<String, List<String>> namesakes = new HashMap<>();
        Stream.<Element>concat(plan.all(Room.class), plan.all(Anchorable.class))
                .filter(RoomAliases::isNamed)
                .forEach(element -> namesakes
                        .computeIfAbsent(grammar.spoken(element.label()), spoken -> new ArrayList<>(1))
                        .add(element.id()));
        Map<String, String> suffixes = new HashMap<>();
        List<String> untypable = namesakes.getOrDefault("", List.of());
        String word = wording.say("name.alias.room");
        Set<String> taken = new HashSet<>(namesakes.keySet());
        new TreeMap<>(namesakes).forEach((spoken, ids) -> {
            if (ids.size() > 1 || ids.equals(untypable)) {
                int number = 1;
                for (String id : ids.stream().sorted(Element.ID_ORDER).toList()) {
                    while (!taken.add((spoken.isEmpty() ? word : spoken) + " " + number)) {
                        number++;
                    }
                    suffixes.put(id, " (" + (spoken.isEmpty() ? word + " " : "") + number + ")");
                }
            }
        });
        return new RoomAliases(suffixes);
    }

    String called(String id, String name) {
        String suffix = suffixes.get(id);
        return suffix == null ? name : name + suffix;
    }

    /** The ids whose alias differs between two versions. */
    Stream<String> differences(RoomAliases other) {
        return equals(other)
                ? Stream.empty()
                : Stream.concat(suffixes.keySet().stream(), other.suffixes.keySet().stream())
                        .filter(id -> !Objects.equals(suffixes.get(id), other.suffixes.get(id)));
    }
}
