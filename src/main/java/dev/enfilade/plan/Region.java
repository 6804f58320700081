package dev.enfilade.plan;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A named group of locations, on any levels, which inherit its properties.
 *
 * @param parent the id of the region that it is part of; absent if none
 */
@RecordBuilder
public record Region(String id, String name, @Nullable String parent, PropertyMap properties)
        implements UnplacedElement, RegionBuilder.With {
    /** The region with an id, then the one that it is part of, and so on. A circle is followed round once. */
    public static List<Region> chain(@Nullable String id, Plan plan) {
        Set<Region> chain = new LinkedHashSet<>();
        Optional<Region> next = plan.find(Region.class, id);
        while (next.isPresent() && chain.add(next.get())) {
            next = plan.find(Region.class, next.get().parent);
        }
        return List.copyOf(chain);
    }

    @Override
    public ElementKind kind() {
        return ElementKind.REGION;
    }

    @Override
    public Region renamed(String name) {
        return withName(name);
    }

    @Override
    public List<String> references() {
        return Stream.ofNullable(parent).toList();
    }

    @Override
    public Region withSpots(UnaryOperator<Spot> map) {
        return this;
    }

    @Override
    public boolean needsName() {
        return true;
    }
}
