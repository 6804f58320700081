package dev.enfilade;

import dev.enfilade.geometry.Outline;
import dev.enfilade.text.RefusalException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes records by reflection, with a random value in every component at every depth. A record that refuses its values
 * is tried again, so that a new record or component needs nothing here unless it is of an altogether new type.
 */
public final class RandomRecords {
    private static final int TRIES = 10_000;

    /** Records are often strict about their numbers, and some of these will suit any. */
    private static final List<Double> NUMBERS = List.of(0.25, 0.5, 0.75, 1.0, 2.0, 2.5, 4.0, 30.0);

    private final Random random;
    private final Map<Class<?>, Object> fixed;

    /** A maker that gives every component of some types one fixed value. */
    public RandomRecords(long seed, Map<Class<?>, Object> fixed) {
        this.random = new Random(seed);
        this.fixed = fixed;
    }

    public <T> T next(Class<T> type) {
        return type.cast(value(type));
    }

    /** The components, at any depth, that are the same in all of some records. A test on these proves nothing of them. */
    public Set<String> unvaried(Collection<?> records) {
        Map<String, Set<@Nullable Object>> seen = new HashMap<>();
        records.forEach(record -> note(record, seen));
        seen.values().removeIf(values -> values.size() > 1);
        return seen.keySet();
    }

    private void note(@Nullable Object value, Map<String, Set<@Nullable Object>> seen) {
        if (value instanceof Collection<?> items) {
            items.forEach(item -> note(item, seen));
        } else if (value instanceof Map<?, ?> map) {
            note(map.values(), seen);
        } else if (value instanceof Record && !(value instanceof Outline)) {
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                if (!fixed.containsKey(component.getType())) {
                    Object part = get(component, value);
                    String name = value.getClass().getSimpleName() + "." + component.getName();
                    seen.computeIfAbsent(name, same -> new HashSet<>()).add(part);
                    note(part, seen);
                }
            }
        }
    }

    private static @Nullable Object get(RecordComponent component, Object record) {
        try {
            return component.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    private Object value(Type generic) {
        if (generic instanceof ParameterizedType collection) {
            return collection(collection);
        }
        Class<?> type = (Class<?>) generic;
        if (fixed.containsKey(type)) {
            return fixed.get(type);
        } else if (type == String.class) {
            return word();
        } else if (type == boolean.class || type == Boolean.class) {
            return random.nextBoolean();
        } else if (type == int.class || type == Integer.class) {
            return random.nextInt(6);
        } else if (type == double.class || type == Double.class) {
            return any(NUMBERS);
        } else if (type == Outline.class) {
            return Outline.rectangle(0, 0, 3 + any(NUMBERS), 3 + any(NUMBERS));
        } else if (type.isEnum()) {
            return any(List.of(type.getEnumConstants()));
        } else if (type.isSealed()) {
            return value(any(List.of(type.getPermittedSubclasses())));
        } else if (type.isRecord()) {
            return record(type);
        }
        throw new AssertionError("RandomRecords cannot yet make a " + type.getName());
    }

    private Object collection(ParameterizedType type) {
        Type[] arguments = type.getActualTypeArguments();
        List<Object> items = Stream.generate(() -> value(arguments[arguments.length - 1]))
                .limit(random.nextInt(4))
                .toList();
        if (type.getRawType() == List.class) {
            return items;
        } else if (type.getRawType() == Set.class) {
            return Set.copyOf(items);
        } else if (type.getRawType() == Map.class) {
            return items.stream().collect(Collectors.toMap(item -> value(arguments[0]), item -> item));
        }
        throw new AssertionError("RandomRecords cannot yet make a " + type);
    }

    private Object record(Class<?> type) {
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] types =
                Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new);
        for (int i = 0; i < TRIES; i++) {

            try {
                return type.getDeclaredConstructor(types)
                        .newInstance(
                                Arrays.stream(components).map(this::component).toArray());
            } catch (ReflectiveOperationException e) {
                if (!(e.getCause() instanceof RefusalException)) {
                    throw new LinkageError(e.getMessage(), e);
                }
            }
        }
        throw new AssertionError(type.getName() + " refuses all the values that RandomRecords gives it");
    }

    private @Nullable Object component(RecordComponent component) {
        return component.getAnnotatedType().isAnnotationPresent(Nullable.class) && random.nextInt(3) == 0
                ? null
                : value(component.getGenericType());
    }

    /** A text that will do as a name, an id or an IFID. */
    private String word() {
        return "TEXT-" + (100_000 + random.nextInt(900_000));
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
