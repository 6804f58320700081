package dev.enfilade.editor.edits;

import dev.enfilade.editor.document.Document;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.settings.Underlay;
import dev.enfilade.text.RefusalException;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** Edits of the level in view as a whole, each one undo step. Each throws RefusalException, saying why, if it cannot be done. */
public final class LevelEdits {
    private LevelEdits() {}

    /** Adds an empty level next above this one, or for a step of -1 next below. */
    public static void add(Document document, int step) {
        int number = document.level() + step;
        document.edit("Add level", plan -> vacated(plan, number, step).withLevel(Level.numbered(number)));
        document.showLevel(number);
    }

    /** Adds a copy next above. Stairs that belong to two levels are not copied. */
    public static void copy(Document document) {
        Level level = document.currentLevel();
        int number = level.number() + 1;
        List<PlacedElement> elements = document.plan()
                .on(level.number(), PlacedElement.class)
                .filter(element -> !(element instanceof Stairs stairs) || stairs.withinLevel())
                .toList();
        document.edit("Copy level", plan -> {
            Plan opened =
                    vacated(plan, number, 1).withLevel(Level.numbered(number).withProperties(level.properties()));
            return opened.withAll(PlanClipboard.copies(
                    new PlanClipboard.Source(elements, plan, level.number(), false), opened, number));
        });
        document.showLevel(number);
    }

    /**
     * Adds the levels of another plan, with their pictures, over the middle of this building. They go on top, or begin on the
     * level in view if that is empty and they fit there.
     */
    public static void addAll(Document document, Plan other) {
        Plan before = document.plan();
        int lowest = other.levels().get(0).number();
        boolean fit =
                other.levels().stream().allMatch(level -> isEmpty(before, document.level() + level.number() - lowest));
        int first = fit
                ? document.level()
                : before.levels().get(before.levels().size() - 1).number() + 1;
        Point shift = rooms(before).isEmpty()
                ? Point.ORIGIN
                : rooms(before).centre().minus(rooms(other).centre()).rounded();
        Plan grown = before;
        for (Level level : other.levels()) {
            int number = first + level.number() - lowest;
            Underlay underlay = level.underlay();
            grown = grown.withLevel(before.level(number)
                    .orElseGet(() -> Level.numbered(number))
                    .withUnderlay(
                            underlay == null
                                    ? null
                                    : underlay.withFrame(underlay.frame()
                                            .at(underlay.frame()
                                                    .middle()
                                                    .plus(shift)
                                                    .rounded()))));
        }
        UnderlayEdits.checkSize(grown);
        List<PlacedElement> moved = other.all(PlacedElement.class)
                .map(RigidMotion.shift(shift)::apply)
                .toList();
        Plan whole = grown.withAll(
                PlanClipboard.copies(new PlanClipboard.Source(moved, other, lowest, false), grown, first));
        document.edit("Add levels from " + other.title(), plan -> whole);
        document.showLevel(first);
    }

    private static boolean isEmpty(Plan plan, int level) {
        return plan.on(level, PlacedElement.class).allMatch(Stairs.class::isInstance)
                && plan.level(level).map(Level::underlay).isEmpty();
    }

    private static Box rooms(Plan plan) {
        return plan.all(Room.class).map(Room::box).reduce(Box.EMPTY, Box::union);
    }

    public static void rename(Document document, String name) {
        document.edit(
                "Rename level",
                plan -> plan.withLevel(document.currentLevel().withName(NameEdits.required(name, "a level"))));
    }

    /** Changes places with the next level up or down. Stairs keep their height in the building. */
    public static void move(Document document, boolean up) {
        int from = document.level();
        int to = (up ? document.plan().levelAbove(from) : document.plan().levelBelow(from))
                .orElseThrow(() -> new RefusalException("this is the " + (up ? "top" : "bottom") + " level already"))
                .number();
        document.edit(
                "Move level",
                plan -> renumbered(
                        plan, number -> number == from ? to : number == to ? from : number, number -> number, false));
        document.showLevel(to);
    }

    /** Deletes the level and all that is on it. Stairs that end there are shortened, or go with it. */
    public static void delete(Document document) {
        int number = document.level();
        Plan before = document.plan();
        if (before.levels().size() == 1) {
            throw new RefusalException("a plan needs one level");
        }
        List<Stairs> shortened = before.on(number, Stairs.class)
                .flatMap(stairs -> {
                    List<Integer> stops =
                            stairs.levels(before).filter(stop -> stop != number).toList();
                    return stops.size() < 2
                            ? Stream.empty()
                            : Stream.of(stairs.withLevels(stops.get(0), stops.get(stops.size() - 1)));
                })
                .toList();
        document.edit(
                "Delete level",
                plan -> plan.without(plan.on(number, PlacedElement.class)
                                .map(PlacedElement::id)
                                .toList())
                        .withLevels(plan.levels().stream()
                                .filter(level -> level.number() != number)
                                .toList())
                        .withAll(shortened));
    }

    /** A plan with a number made free, by moving the levels from there on a step further. */
    private static Plan vacated(Plan plan, int number, int step) {
        IntUnaryOperator shift = other -> Integer.signum(other - number) == -step ? other : other + step;
        return plan.level(number).isEmpty() ? plan : renumbered(plan, shift, shift, true);
    }

    private static Plan renumbered(
            Plan plan, IntUnaryOperator number, IntUnaryOperator stairsEnd, boolean namesFollow) {
        List<PlacedElement> moved = plan.all(PlacedElement.class)
                .map(element -> element instanceof Stairs stairs && !stairs.withinLevel()
                        ? stairs.withLevels(stairsEnd.applyAsInt(stairs.level()), stairsEnd.applyAsInt(stairs.top()))
                        : element.placed(element.id(), number.applyAsInt(element.level())))
                .toList();
        List<Level> levels = plan.levels().stream()
                .map(level -> {
                    Level renumbered = level.renumbered(number.applyAsInt(level.number()));
                    return namesFollow ? renumbered : renumbered.withName(level.name());
                })
                .toList();
        return SpotReferences.mapped(
                plan.withLevels(levels).withAll(moved),
                spot -> spot instanceof Spot.At at ? new Spot.At(number.applyAsInt(at.level()), at.point()) : spot);
    }
}
