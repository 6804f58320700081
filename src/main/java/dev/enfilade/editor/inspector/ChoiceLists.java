package dev.enfilade.editor.inspector;

import dev.enfilade.plan.Element;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Lists for the inspector to choose from, in which every title is different. */
final class ChoiceLists {
    private ChoiceLists() {}

    /** Some elements' ids by their labels, after a title for none. */
    static Map<String, String> of(String none, Stream<? extends Element> elements) {
        Map<String, String> ids = new LinkedHashMap<>(Map.of(none, ""));
        elements.forEach(element -> ids.put(
                ids.containsKey(element.label()) ? element.label() + " (" + element.id() + ")" : element.label(),
                element.id()));
        return ids;
    }

    /** A choice of an element. One that is no longer on offer is shown under a title of its own. */
    static Field element(
            String name,
            String help,
            Map<String, String> ids,
            String id,
            String lost,
            Function<String, Element> edited) {
        String chosen = ids.entrySet().stream()
                .filter(entry -> entry.getValue().equals(id))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(lost);
        Map<String, String> offered = new LinkedHashMap<>(ids);
        offered.putIfAbsent(chosen, id);
        return Field.choice(name, help, offered, chosen, (plan, picked) -> plan.with(edited.apply(picked)));
    }
}
