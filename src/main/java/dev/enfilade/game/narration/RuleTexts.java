package dev.enfilade.game.narration;

import dev.enfilade.game.story.Place;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.areas.Area;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a plan's rules say in describing each room, location or area, by its id. */
record RuleTexts(Map<String, List<Text>> byPlace) {
    static final RuleTexts NONE = new RuleTexts(Map.of());

    /** What one rule says, and whether that is in place of the description. */
    record Text(String said, boolean instead) {}

    static RuleTexts of(Analysis analysis) {
        Map<String, List<Text>> byPlace = new HashMap<>();
        analysis.plan().all(Rule.class).forEach(rule -> {
            Spot spot = rule.trigger().place();
            if (rule.trigger().kind() == Trigger.Kind.DESCRIBE && spot != null) {
                String said = rule.effects().stream()
                        .filter(effect -> effect.kind() == Effect.Kind.SAY)
                        .map(Effect::text)
                        .collect(Collectors.joining("\n"));
                Optional<String> id = spot instanceof Spot.In in
                        ? Optional.of(in.id())
                        : analysis.areaAt(spot).map(Area::id);
                id.ifPresent(key ->
                        byPlace.computeIfAbsent(key, same -> new ArrayList<>()).add(new Text(said, rule.instead())));
            }
        });
        return new RuleTexts(byPlace);
    }

    List<Text> in(Place place) {
        return byPlace.isEmpty()
                ? List.of()
                : Stream.of(place.visitKey(), place.location().id(), place.id())
                        .distinct()
                        .flatMap(id -> byPlace.getOrDefault(id, List.of()).stream())
                        .toList();
    }

    /** The ids whose texts differ between two versions. */
    Stream<String> differences(RuleTexts other) {
        return Stream.concat(byPlace.keySet().stream(), other.byPlace.keySet().stream())
                .filter(id -> !Objects.equals(byPlace.get(id), other.byPlace.get(id)));
    }
}
