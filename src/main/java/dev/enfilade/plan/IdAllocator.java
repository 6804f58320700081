package dev.enfilade.plan;

import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Hands out ids for new elements. It skips those that a plan has, and those that its elements still refer to. Not
 * thread-safe.
 */
public final class IdAllocator {
    private final Plan plan;
    /** One element may still name another that was deleted, and must not take a new one for it. */
    private final Set<String> named;

    private final Map<ElementKind, Integer> last = new EnumMap<>(ElementKind.class);

    public IdAllocator(Plan plan) {
        this(
                plan,
                plan.all(Element.class)
                        .flatMap(element -> element.references().stream())
                        .collect(Collectors.toSet()));
    }

    private IdAllocator(Plan plan, Set<String> named) {
        this.plan = plan;
        this.named = named;
    }

    /** One that hands out the same ids again, for another edit of the same plan. It is much quicker than making a new one. */
    public IdAllocator afresh() {
        return new IdAllocator(plan, named);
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
