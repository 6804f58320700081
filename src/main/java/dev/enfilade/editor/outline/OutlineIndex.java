package dev.enfilade.editor.outline;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.inspector.ElementEditor;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.narration.RuleSentence;
import dev.enfilade.game.story.Story;
import dev.enfilade.geometry.Box;
import dev.enfilade.locations.Locations;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Relation;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Rule;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.repair.ElementNames;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.text.NaturalOrder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.kordamp.ikonli.Ikon;

/** What each element is called and which branches it is in, sorted. After an edit only those near the edit are looked at again. */
final class OutlineIndex {
    /** What lies this many metres from a floor that has changed may be called after it. */
    private static final double REACH = 1;

    private static final Comparator<Entry> ORDER = Comparator.comparing(Entry::kind)
            .thenComparing(Entry::label, NaturalOrder.NAMES)
            .thenComparing(Entry::id, Element.ID_ORDER);

    record Entry(String id, ElementKind kind, String label, boolean named, Ikon icon, List<Branch> homes) {}

    private final Map<String, Entry> entries = new HashMap<>();
    private final Map<Branch, Set<Entry>> members = new HashMap<>();
    private Plan plan = Plan.EMPTY;
    private Grammar grammar = Grammar.STANDARD;
    private Locations locations = Analysis.EMPTY.locations();

    Optional<Entry> find(String id) {
        return Optional.ofNullable(entries.get(id));
    }

    Collection<Entry> all() {
        return entries.values();
    }

    Collection<Entry> in(Branch branch) {
        return members.getOrDefault(branch, Set.of());
    }

    ElementNames names() {
        return locations.names();
    }

    /**
     * Catches up with a document, and with an analysis that may be an edit behind it.
     *
     * @return how many elements were looked at
     */
    int update(Document document, Analysis analysis) {
        Plan next = document.plan();
        Locations now = analysis.locations();
        Set<String> stale = new HashSet<>();
        next.changesSince(plan).forEach(change -> stale.add(change.id()));
        now.plan().changesSince(locations.plan()).forEach(change -> stale.add(change.id()));
        Box changed = difference(
                        now.building().floorNetwork(), locations.building().floorNetwork())
                .union(difference(now.floorNetwork(), locations.floorNetwork()));
        if (!namesAlike(now.plan(), locations.plan()) || !next.levels().equals(plan.levels())) {
            next.all(Element.class).forEach(element -> stale.add(element.id()));
        } else if (!changed.isEmpty()) {
            stale.addAll(document.elements().keysNear(changed.grown(REACH)));
        }
        if (!stale.isEmpty()) {
            next.all(Relation.class).forEach(relation -> stale.add(relation.id()));
        }
        boolean reworded = !next.narrationSettings()
                .verbs()
                .equals(plan.narrationSettings().verbs());
        next.all(Rule.class)
                .filter(rule -> reworded || rule.trigger().references().anyMatch(stale::contains))
                .map(Rule::id)
                .toList()
                .forEach(stale::add);
        grammar = reworded ? RuleSentence.grammarOf(next) : grammar;
        RuleSentence sentence = new RuleSentence(next, analysis, Story.EMPTY.withGrammar(grammar));
        plan = next;
        locations = now;
        ElementNames names = names();
        for (String id : stale) {
            remove(id);
            next.find(id)
                    .ifPresent(element -> add(
                            element, element instanceof Rule rule ? sentence.title(rule) : names.of(element), names));
        }
        return stale.size();
    }

    private static Box difference(FloorNetwork one, FloorNetwork other) {
        return one.floors().differenceFrom(other.floors()).union(one.doorways().differenceFrom(other.doorways()));
    }

    /** Dimensions are called by their length, and windows by the compass. */
    private static boolean namesAlike(Plan one, Plan other) {
        return one.unit() == other.unit() && one.north() == other.north();
    }

    private void remove(String id) {
        Entry old = entries.remove(id);
        if (old != null) {
            old.homes.forEach(home -> members.computeIfPresent(home, (branch, held) -> {
                held.remove(old);
                return held.isEmpty() ? null : held;
            }));
        }
    }

    private void add(Element element, String label, ElementNames names) {
        Entry entry = new Entry(
                element.id(),
                element.kind(),
                label,
                !element.name().isBlank(),
                ElementEditor.of(element).icon(),
                homes(element, names));
        entries.put(entry.id, entry);
        entry.homes.forEach(home ->
                members.computeIfAbsent(home, branch -> new TreeSet<>(ORDER)).add(entry));
    }

    private List<Branch> homes(Element element, ElementNames names) {
        if (element instanceof Room room) {
            return List.of(Branch.level(room.level()));
        }
        if (!(element instanceof PlacedElement placed)) {
            return List.of(
                    switch (element.kind()) {
                        case QUEST -> Branch.QUESTS;
                        case RULE -> Branch.RULES;
                        case RELATION -> Branch.RELATIONS;
                        default -> Branch.REGIONS;
                    });
        }
        boolean furniture = element instanceof Landmark thing && thing.furniture() != null;
        List<Branch> homes = new ArrayList<>();
        for (Level level : plan.levels()) {
            if (placed.isOn(level.number())) {
                List<String> rooms = names.roomsOf(placed, level.number()).stream()
                        .map(Room::id)
                        .toList();
                (rooms.isEmpty() ? Stream.of("") : rooms.stream())
                        .map(room -> Branch.room(level.number(), room))
                        .forEach(home -> homes.add(furniture ? home.furniture() : home));
            }
        }
        return homes;
    }
}
