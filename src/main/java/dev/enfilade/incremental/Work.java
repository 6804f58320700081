package dev.enfilade.incremental;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * What a long computation is given so that it can be called off, and can run independent tasks in parallel where there
 * are many.
 */
public record Work(BooleanSupplier calledOff) {
    public static final Work TO_THE_END = new Work(() -> false);

    private static final int WORTH_SHARING = 48;

    /** Throws a {@link CancellationException} if the work has been called off. */
    public void checkpoint() {
        if (calledOff.getAsBoolean()) {
            throw new CancellationException();
        }
    }

    /**
     * The task's result for each key that has one.
     *
     * @throws CancellationException if the work is called off first
     */
    public <V> Map<String, V> each(Collection<String> keys, Function<String, Optional<V>> task) {
        Map<String, V> results = new ConcurrentHashMap<>(keys.size());
        List<String> list = new ArrayList<>(keys);
        (list.size() < WORTH_SHARING ? list.stream() : list.parallelStream()).forEach(key -> {
            checkpoint();
            task.apply(key).ifPresent(result -> results.put(key, result));
        });
        return results;
    }
}
