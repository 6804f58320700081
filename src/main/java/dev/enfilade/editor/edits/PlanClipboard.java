package dev.enfilade.editor.edits;

import static java.util.Objects.requireNonNull;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.rules.RuleEdits;
import dev.enfilade.editor.snap.Snap;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.IdAllocator;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Region;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.WallOpening;
import dev.enfilade.text.RefusalException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Copy and paste. What is copied is the text of a plan file, so it passes between windows. */
public final class PlanClipboard {
    /** In what is copied, the name of the level that was in view. Stairs may reach others. */
    private static final String COPIED_FROM = "Copied from";

    /**
     * What is to be copied, from a level of a plan.
     *
     * @param cut whether it was cut from the plan that it goes to, and so takes its old ids back, for the quests and keys that name them
     */
    record Source(List<PlacedElement> elements, Plan plan, int level, boolean cut) {}

    private PlanClipboard() {}

    private static MoveSet moveSet(Document document) {
        MoveSet moveSet = MoveSet.toCopy(document);
        if (moveSet.elements().isEmpty()) {
            throw new RefusalException("select something on the plan first");
        }
        return moveSet;
    }

    public static String copy(Document document) {
        List<PlacedElement> elements = moveSet(document).elements();
        List<Region> regions = elements.stream()
                .flatMap(element -> element.references().stream())
                .distinct()
                .flatMap(id -> document.plan().find(Region.class, id).stream())
                .map(region -> region.withParent(null))
                .toList();
        // A rule that names anything else could name a stranger in another plan.
        Set<String> ids = elements.stream().map(Element::id).collect(Collectors.toSet());
        List<Rule> rules = document.plan()
                .all(Rule.class)
                .filter(rule -> !rule.references().isEmpty() && ids.containsAll(rule.references()))
                .toList();
        return PlanFile.write(Plan.EMPTY
                .withLevels(List.of(new Level(document.level(), COPIED_FROM)))
                .withAll(elements)
                .withAll(regions)
                .withAll(rules));
    }

    public static String cut(Document document) {
        String text = copy(document);
        Set<String> gone = MoveSet.toMove(document).ids();
        document.edit("Cut " + SelectionEdits.subject(document), plan -> plan.without(gone));
        document.clearSelection();
        document.noteCut(text);
        return text;
    }

    /** Pastes round the pointer, a whole number of grid squares from where it was; without a pointer, where it was. */
    public static void paste(Document document, String text, Optional<Pointer> pointer) {
        Plan clip;
        try {
            clip = PlanFile.read(Json.parse(text.getBytes(StandardCharsets.UTF_8), Path.of("clipboard")));
        } catch (FileException e) {
            throw new RefusalException("the clipboard holds no part of a plan", e);
        }
        List<PlacedElement> elements = clip.all(PlacedElement.class).toList();
        Point middle = elements.stream()
                .map(PlacedElement::box)
                .reduce(Box.EMPTY, Box::union)
                .centre();
        int from = clip.levels().stream()
                .filter(level -> level.name().equals(COPIED_FROM))
                .mapToInt(Level::number)
                .findFirst()
                .orElse(clip.mainLevel());
        put(
                document,
                "Paste",
                new Source(elements, clip, from, document.wasCut(text)),
                pointer.filter(at -> !elements.isEmpty())
                        .map(at -> Snap.grid(at.movedTo(at.at().minus(middle)), document)
                                .at())
                        .orElse(Point.ORIGIN));
    }

    /** Puts a copy of the selection against its right side, so that repeating it makes a row. */
    public static void duplicate(Document document) {
        if (document.selection().orElse(null) instanceof Rule rule) {
            RuleEdits.duplicate(document, rule);
            return;
        }
        MoveSet moveSet = moveSet(document);
        put(
                document,
                "Duplicate " + SelectionEdits.subject(document),
                new Source(moveSet.elements(), document.plan(), document.level(), false),
                new Point(
                        Math.max(1, document.selectionBox().width())
                                + (moveSet.floors().isEmpty()
                                        ? 0
                                        : document.plan().walls().inner()),
                        0));
    }

    private static void put(Document document, String step, Source source, Point shift) {
        List<PlacedElement> moved = source.elements.stream()
                .map(RigidMotion.shift(shift)::apply)
                .filter(element -> !(element instanceof WallOpening)
                        || document
                                .near(element.box()
                                        .grown(0.1 + document.plan().walls().inner()))
                                .stream()
                                .noneMatch(WallOpening.class::isInstance))
                .toList();
        List<Element> copies =
                copies(new Source(moved, source.plan, source.level, source.cut), document.plan(), document.level());
        document.edit(step, plan -> plan.withAll(copies));
        // The doors and contents of a room go with it anyway, and one room is more use selected alone.
        boolean rooms = copies.stream().filter(Room.class::isInstance).count() == 1
                && moved.stream()
                        .allMatch(element -> moved.stream()
                                .anyMatch(room -> room instanceof Room
                                        && room.box()
                                                .grown(OpeningPlacement.IN_WALL)
                                                .contains(element.box())));
        document.select(copies.stream()
                .filter(rooms ? Room.class::isInstance : PlacedElement.class::isInstance)
                .map(Element::id)
                .toList());
    }

    /** Elements under new ids and free names on a level of a plan, with the regions that they need there and the rules that fire on them. */
    static List<Element> copies(Source from, Plan target, int level) {
        List<PlacedElement> elements = from.elements;
        Plan source = from.plan;
        IdAllocator serials = new IdAllocator(target);
        Map<String, String> ids = new HashMap<>();
        elements.stream()
                .map(PlacedElement::id)
                .filter(id -> from.cut && target.find(id).isEmpty())
                .forEach(id -> ids.put(id, id));
        Set<String> kept = Set.copyOf(ids.keySet());
        elements.forEach(element -> ids.computeIfAbsent(
                element.id(),
                id -> Stream.generate(() -> serials.nextId(element.kind()))
                        .filter(fresh -> !kept.contains(fresh))
                        .findFirst()
                        .orElseThrow()));
        List<Element> copies = new ArrayList<>();
        elements.stream()
                .flatMap(element -> element.references().stream())
                .distinct()
                .flatMap(id -> source.find(Region.class, id).stream())
                .forEach(region -> {
                    Optional<Region> known = target.all(Region.class)
                            .filter(other -> other.name().equals(region.name()))
                            .findFirst();
                    Region own = known.orElseGet(() ->
                            new Region(serials.nextId(ElementKind.REGION), region.name(), null, region.properties()));
                    copies.add(own);
                    ids.put(region.id(), own.id());
                });
        Set<String> names =
                target.all(PlacedElement.class).map(PlacedElement::name).collect(Collectors.toCollection(HashSet::new));
        Map<String, Integer> numbers = new HashMap<>();
        for (PlacedElement element : elements) {
            Element copy = element.withReferences(id -> ids.getOrDefault(id, id))
                    .placed(requireNonNull(ids.get(element.id())), element.level() + level - from.level);
            String name = copy.name();
            String stem = name.replaceFirst(" \\d{1,6}$", "");
            while (!kept.contains(element.id()) && copy.needsName() && !name.isBlank() && !names.add(name)) {
                name = stem + " " + (1 + numbers.merge(stem, 1, Integer::sum));
            }
            copies.add(copy.renamed(name));
        }
        ids.keySet().retainAll(elements.stream().map(Element::id).collect(Collectors.toSet()));
        copies.addAll(RuleEdits.copiesFor(source, ids, kept, serials));
        return copies;
    }
}
