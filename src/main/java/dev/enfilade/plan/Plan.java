package dev.enfilade.plan;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.OrderedPMap;

/**
 * A floorplan. An edit makes a new plan that shares nearly all of the old one. Elements keep the order in which they
 * were added, and every level that holds one is among the levels.
 *
 * @param north degrees counterclockwise from the y axis
 */
public record Plan(
        String title,
        double north,
        @Nullable Georeference georeference,
        AreaSettings areas,
        List<Level> levels,
        OrderedPMap<String, Element> elements) {
    public static final Plan EMPTY =
            new Plan("Untitled", 0, null, AreaSettings.USUAL, List.of(Level.numbered(0)), OrderedPMap.empty());

    /** An element before and after an edit; one side is absent where it was added or removed. */
    public record Change(
            String id, @Nullable Element before, @Nullable Element after) {
        /** Those of its two sides that are of a type. */
        public <T> Stream<T> sides(Class<T> type) {
            return Stream.of(before, after).filter(type::isInstance).map(type::cast);
        }
    }

    public Plan {
        levels = levels.stream().sorted(Comparator.comparingInt(Level::number)).toList();
        if (levels.isEmpty() || levels.stream().map(Level::number).distinct().count() < levels.size()) {
            throw new IllegalArgumentException("a plan needs one level or more, each with its own number");
        }
    }

    public static Plan of(Element... elements) {
        return EMPTY.withAll(List.of(elements));
    }

    public Optional<Element> find(String id) {
        return Optional.ofNullable(elements.get(id));
    }

    public <T> Optional<T> find(Class<T> type, String id) {
        return find(id).filter(type::isInstance).map(type::cast);
    }

    public <T> Stream<T> all(Class<T> type) {
        return elements.values().stream().filter(type::isInstance).map(type::cast);
    }

    public <T extends Placed> Stream<T> on(int level, Class<T> type) {
        return all(type).filter(element -> element.level() == level);
    }

    public Optional<Level> level(int number) {
        return levels.stream().filter(level -> level.number() == number).findFirst();
    }

    /** The least serial number whose id no element has, counting on from the number of elements of the kind. */
    public int nextSerial(ElementKind kind) {
        int serial = 1
                + (int) elements.values().stream()
                        .filter(element -> element.kind() == kind)
                        .count();
        // A quest may still name a room that was deleted, and must not take a new one for it.
        Set<Spot> named = all(Quest.class)
                .flatMap(quest -> Stream.concat(Stream.of(quest.start()), Stream.ofNullable(quest.goal())))
                .collect(Collectors.toSet());
        while (elements.containsKey(kind.id(serial)) || named.contains(new Spot.InRoom(kind.id(serial)))) {
            serial++;
        }
        return serial;
    }

    /** The ground floor, or the lowest level in use where nothing is on that. */
    public int mainLevel() {
        return on(0, Placed.class).findAny().isPresent()
                ? 0
                : all(Placed.class).mapToInt(Placed::level).min().orElse(0);
    }

    public String nextId(ElementKind kind) {
        return kind.id(nextSerial(kind));
    }

    /** This plan with an element added, or put in place of the one with its id. */
    public Plan with(Element element) {
        Plan plan = element instanceof Placed placed && level(placed.level()).isEmpty()
                ? withLevel(Level.numbered(placed.level()))
                : this;
        return new Plan(title, north, georeference, areas, plan.levels, elements.plus(element.id(), element));
    }

    public Plan withAll(Collection<? extends Element> added) {
        OrderedPMap<String, Element> all = elements;
        Map<Integer, Level> byNumber = levels.stream().collect(Collectors.toMap(Level::number, level -> level));
        for (Element element : added) {
            all = all.plus(element.id(), element);
            if (element instanceof Placed placed) {
                byNumber.computeIfAbsent(placed.level(), Level::numbered);
            }
        }
        return new Plan(title, north, georeference, areas, List.copyOf(byNumber.values()), all);
    }

    public Plan without(Collection<String> ids) {
        return new Plan(title, north, georeference, areas, levels, elements.minusAll(ids));
    }

    public Plan withTitle(String title) {
        return new Plan(title, north, georeference, areas, levels, elements);
    }

    public Plan withNorth(double north) {
        return new Plan(title, north, georeference, areas, levels, elements);
    }

    public Plan withGeoreference(@Nullable Georeference georeference) {
        return new Plan(title, north, georeference, areas, levels, elements);
    }

    public Plan withAreas(AreaSettings areas) {
        return new Plan(title, north, georeference, areas, levels, elements);
    }

    public Plan withLevels(List<Level> levels) {
        return new Plan(title, north, georeference, areas, levels, elements);
    }

    /** This plan with a level added, or put in place of the one with its number. */
    public Plan withLevel(Level level) {
        return withLevels(Stream.concat(
                        levels.stream().filter(other -> other.number() != level.number()), Stream.of(level))
                .toList());
    }

    /** The elements that differ from an earlier plan's. The two are walked in step, so shared elements cost no look-up. */
    public List<Change> changesSince(Plan earlier) {
        List<Change> changes = new ArrayList<>();
        Iterator<Element> olds = earlier.elements.values().iterator();
        Iterator<Element> news = elements.values().iterator();
        while (olds.hasNext() || news.hasNext()) {
            Element old = olds.hasNext() ? olds.next() : null;
            Element fresh = news.hasNext() ? news.next() : null;
            if (Objects.equals(old, fresh)) {
                continue;
            }
            if (old != null && !elements.containsKey(old.id())) {
                changes.add(new Change(old.id(), old, null));
            }
            if (fresh != null && !fresh.equals(earlier.elements.get(fresh.id()))) {
                changes.add(new Change(fresh.id(), earlier.elements.get(fresh.id()), fresh));
            }
        }
        return changes;
    }
}
