package dev.enfilade.editor.inspector;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The inspector's fields on one topic.
 *
 * @param open whether it is unfolded until the designer says otherwise
 */
public record FieldSection(Topic topic, List<Field> fields, boolean open) {
    /**
     * Sorts fields into sections. Those on the topics that matter come first and are open, and the rest are folded. Where
     * none matters the first is open, so that there is more to see than a name.
     */
    public static List<FieldSection> of(List<Field> fields, List<Topic> mattering) {
        Map<Topic, List<Field>> byTopic = fields.stream()
                .collect(Collectors.groupingBy(Field::topic, () -> new EnumMap<>(Topic.class), Collectors.toList()));
        List<Topic> order = Stream.of(List.of(Topic.MAIN), mattering, List.of(Topic.values()))
                .flatMap(List::stream)
                .distinct()
                .filter(byTopic::containsKey)
                .toList();
        List<FieldSection> sections = new ArrayList<>();
        boolean first = true;
        for (Topic topic : order) {
            boolean open = topic == Topic.MAIN || first || mattering.contains(topic);
            first &= topic == Topic.MAIN;
            sections.add(new FieldSection(topic, byTopic.getOrDefault(topic, List.of()), open));
        }
        return sections;
    }
}
