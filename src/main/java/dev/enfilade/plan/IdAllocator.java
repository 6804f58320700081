package dev.enfilade.plan;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Hands out ids for new elements. It skips those that a plan has, and those that its elements still refer to. Not
 * thread-safe.
 */
public final class IdAllocator {
    private final Plan plan;
    /** One element may still name another that was deleted, and must not take a new one for it. */
    private final Set<String> named = new HashSet<>();

    private final Map<ElementKind, Integer> last = new EnumMap<>(ElementKind.class);

    public IdAllocator(Plan plan) {
        this.plan = plan;
        plan.all(Element.class).forEach(element -> named.addAll(element.references()));
    }

    /** The least that is free, counting on from the number of elements of the kind. */
    public int next(ElementKind kind) {
        int serial = 1 + last.getOrDefault(kind, plan.elements().count(kind));
        while (plan.find(kind.id(serial)).isPresent() || named.contains(kind.id(serial))) {
            serial++;
        }
        last.put(kind, serial);
        return serial;
    }

    public String nextId(ElementKind kind) {
        return kind.id(next(kind));
    }
}
