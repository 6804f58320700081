package dev.enfilade.page;

import dev.enfilade.game.language.Verb;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Packs a story as a table of texts and a list of numbers, which {@link StoryUnpacker} reads. A record is its components
 * in order, a text is its index, a constant is its ordinal, and a list or a map is its size and then its items. What may be
 * absent has a truth before it. A page carries its own engine, so no other version ever reads this.
 */
public final class StoryPacker {
    private final Map<String, Integer> texts = new LinkedHashMap<>();
    private final IntStream.Builder numbers = IntStream.builder();
    private final Map<Class<?>, List<Component>> components = new HashMap<>();

    /** A packed story. */
    public record Packed(List<String> texts, List<Integer> numbers) {}

    private record Component(RecordComponent declared, boolean nullable) {
        static Component of(RecordComponent declared) {
            return new Component(declared, declared.getAnnotatedType().isAnnotationPresent(Nullable.class));
        }
    }

    private StoryPacker() {}

    public static Packed pack(PublishedStory story) {
        StoryPacker packer = new StoryPacker();
        packer.add(story);
        return new Packed(
                List.copyOf(packer.texts.keySet()),
                packer.numbers.build().boxed().toList());
    }

    private void add(Object value) {
        if (value instanceof Verb verb) {
            add(verb.keyword());
        } else if (value instanceof String text) {
            numbers.add(texts.computeIfAbsent(text, same -> texts.size()));
        } else if (value instanceof Integer number) {
            numbers.add(number);
        } else if (value instanceof Boolean truth) {
            numbers.add(truth ? 1 : 0);
        } else if (value instanceof Enum<?> constant) {
            numbers.add(Arrays.asList(constant.getDeclaringClass().getEnumConstants())
                    .indexOf(constant));
        } else if (value instanceof List<?> list) {
            numbers.add(list.size());
            list.forEach(this::add);
        } else if (value instanceof Map<?, ?> map) {
            numbers.add(map.size());
            new TreeMap<Object, Object>(map).forEach((key, item) -> {
                add(key);
                add(item);
            });
        } else {
            addComponents((Record) value);
        }
    }

    private void addComponents(Record record) {
        for (Component component : components.computeIfAbsent(
                record.getClass(),
                type -> Arrays.stream(type.getRecordComponents())
                        .map(Component::of)
                        .toList())) {
            Object value;
            try {
                value = component.declared.getAccessor().invoke(record);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(component.declared + " cannot be read", e);
            }
            if (component.nullable) {
                add(value != null);
            }
            if (value != null) {
                add(value);
            }
        }
    }
}
