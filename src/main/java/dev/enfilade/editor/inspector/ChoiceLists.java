package dev.enfilade.editor.inspector;

import dev.enfilade.plan.Element;
import dev.enfilade.space.analysis.Analysis;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists for the inspector to choose from, in which every title is different. */
final class ChoiceLists {
    private ChoiceLists() {}

    /** Some elements' ids by their labels, after a title for none. */
    static Map<String, Optional<String>> of(String none, Stream<? extends Element> elements, Analysis analysis) {
        Map<String, Optional<String>> ids = new LinkedHashMap<>(Map.of(none, Optional.empty()));
        analysis.locations()
                .names()
                .titled(elements.toList())
                .forEach((title, element) ->
                        ids.put(title.equals(none) ? "“" + title + "”" : title, Optional.of(element.id())));
        return ids;
    }

    /** A choice of an element. One that is no longer on offer is shown under a title of its own. */
    static Field element(
            String name,
            String help,
            Map<String, Optional<String>> ids,
            @Nullable String id,
            String lost,
            Function<Optional<String>, Element> edited) {
        String chosen = ids.entrySet().stream()
                .filter(entry -> entry.getValue().equals(Optional.ofNullable(id)))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(lost);
        Map<String, Optional<String>> offered = new LinkedHashMap<>(ids);
        offered.putIfAbsent(chosen, Optional.ofNullable(id));
        return Field.choice(name, help, offered, chosen, (plan, picked) -> plan.with(edited.apply(picked)));
    }
}
