package dev.enfilade.locations;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;

/**
 * Tells subscribers when agents enter and leave things that lie inside one another. Leaving is told from the innermost
 * outwards, and then entering from the outermost inwards. Not thread-safe.
 *
 * @param <A> whatever moves
 */
public final class Subscriptions<A> {
    /** Stands for every id. */
    public static final String ANY = "#any";

    /** Ends a subscription. */
    public interface Subscription {
        void cancel();
    }

    private final Map<String, List<BiConsumer<A, String>>> entering = new HashMap<>();
    private final Map<String, List<BiConsumer<A, String>>> leaving = new HashMap<>();
    private final Map<A, List<String>> whereabouts = new HashMap<>();

    /** Calls a listener with the agent and the id, each time that an agent enters what has the id. */
    public Subscription onEnter(String id, BiConsumer<A, String> listener) {
        return subscribe(entering, id, listener);
    }

    public Subscription onLeave(String id, BiConsumer<A, String> listener) {
        return subscribe(leaving, id, listener);
    }

    /**
     * Says where an agent now is.
     *
     * @param inside the ids of all that it is inside, innermost first; none to forget the agent
     */
    public void move(A agent, List<String> inside) {
        List<String> before = whereabouts.getOrDefault(agent, List.of());
        if (before.equals(inside)) {
            return;
        }
        whereabouts.compute(agent, (same, old) -> inside.isEmpty() ? null : List.copyOf(inside));
        for (String id : before) {
            if (!inside.contains(id)) {
                tell(leaving, agent, id);
            }
        }
        for (int i = inside.size() - 1; i >= 0; i--) {
            if (!before.contains(inside.get(i))) {
                tell(entering, agent, inside.get(i));
            }
        }
    }

    private Subscription subscribe(
            Map<String, List<BiConsumer<A, String>>> listeners, String id, BiConsumer<A, String> listener) {
        List<BiConsumer<A, String>> own = listeners.computeIfAbsent(id, key -> new CopyOnWriteArrayList<>());
        own.add(listener);
        return () -> own.remove(listener);
    }

    private void tell(Map<String, List<BiConsumer<A, String>>> listeners, A agent, String id) {
        for (String key : List.of(id, ANY)) {
            listeners.getOrDefault(key, List.of()).forEach(listener -> listener.accept(agent, id));
        }
    }
}
