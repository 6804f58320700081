package dev.enfilade.plan;

import static java.util.Objects.requireNonNull;

import dev.enfilade.incremental.PersistentTable;
import dev.enfilade.incremental.TableRevision;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A plan's elements by id. Each kind has its own table, in the order in which its elements were added. */
public final class ElementTables {
    private static final List<ElementKind> KINDS = List.of(ElementKind.values());

    static final ElementTables NONE =
            new ElementTables(KINDS.stream().collect(Collectors.toMap(kind -> kind, kind -> PersistentTable.empty())));

    private final Map<ElementKind, PersistentTable<Element>> tables;

    private ElementTables(Map<ElementKind, PersistentTable<Element>> tables) {
        this.tables = new EnumMap<>(tables);
    }

    public boolean isEmpty() {
        return tables.values().stream().allMatch(Map::isEmpty);
    }

    int count(ElementKind kind) {
        return table(kind).size();
    }

    Optional<Element> find(String id) {
        for (PersistentTable<Element> table : tables.values()) {
            Element element = table.get(id);
            if (element != null) {
                return Optional.of(element);
            }
        }
        return Optional.empty();
    }

    <T> Stream<T> all(Class<T> type) {
        // Concatenated and not flat-mapped, so that asking for the first does not walk a whole table.
        return KINDS.stream()
                .filter(kind -> type.isAssignableFrom(kind.type()))
                .map(kind -> table(kind).values().stream())
                .reduce(Stream::concat)
                .orElse(Stream.empty())
                .map(type::cast);
    }

    ElementTables with(Collection<? extends Element> added) {
        return revised((kind, revision) ->
                added.forEach(element -> revision.set(element.id(), element.kind() == kind ? element : null)));
    }

    ElementTables without(Collection<String> ids) {
        return revised((kind, revision) -> ids.forEach(id -> revision.set(id, null)));
    }

    List<Plan.Change> changesSince(ElementTables earlier) {
        Set<String> ids = new LinkedHashSet<>();
        KINDS.forEach(kind -> ids.addAll(table(kind).differences(earlier.table(kind))));
        return ids.stream()
                .map(id -> new Plan.Change(id, earlier.find(id).orElse(null), find(id).orElse(null)))
                .toList();
    }

    private ElementTables revised(BiConsumer<ElementKind, TableRevision<Element>> edit) {
        Map<ElementKind, PersistentTable<Element>> next = new EnumMap<>(tables);
        next.replaceAll((kind, table) -> {
            TableRevision<Element> revision = new TableRevision<>(table);
            edit.accept(kind, revision);
            return revision.result();
        });
        return new ElementTables(next);
    }

    private PersistentTable<Element> table(ElementKind kind) {
        return requireNonNull(tables.get(kind));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ElementTables elements
                && KINDS.stream()
                        .allMatch(kind ->
                                table(kind).differences(elements.table(kind)).isEmpty())
                // The order of rules decides which fires.
                && List.copyOf(table(ElementKind.RULE).values())
                        .equals(List.copyOf(elements.table(ElementKind.RULE).values()));
    }

    @Override
    public int hashCode() {
        return tables.hashCode();
    }

    @Override
    public String toString() {
        return all(Element.class).toList().toString();
    }
}
