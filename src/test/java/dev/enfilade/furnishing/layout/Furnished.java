package dev.enfilade.furnishing.layout;

import dev.enfilade.Plans;
import dev.enfilade.Shapes;
import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.space.analysis.Analysis;
import java.util.List;

/** Short ways to furnish small plans. */
public final class Furnished {
    private Furnished() {}

    public static FurnitureClass type(String id) {
        return Catalogue.of(Plan.EMPTY).find(id).orElseThrow();
    }

    public static Landmark piece(String id, String type, double x, double y, double bearing) {
        return PlacementPreview.loose(type(type), new Point(x, y), bearing).asLandmark(id, 0, null, true);
    }

    public static FurnishingResult as(Plan plan, String label, long seed) {
        return ContactSheets.furnish(
                plan, Catalogue.of(plan).planLabelled(label).orElseThrow(), seed);
    }

    /** Every room whose name says what it is for. */
    public static Plan byName(Plan plan, long seed) {
        List<Furnisher.Order> orders = plan.all(Room.class)
                .flatMap(room ->
                        Furnisher.planFor(room, Catalogue.of(plan))
                                .map(layout -> new Furnisher.Order(room, layout))
                                .stream())
                .toList();
        return Furnisher.furnish(Analysis.of(plan), orders, seed, Work.TO_THE_END)
                .plan();
    }

    public static List<String> classes(Plan plan) {
        return plan.all(Landmark.class)
                .filter(piece -> piece.furniture() != null)
                .map(piece -> piece.furniture().className())
                .toList();
    }

    /** A dining room, a kitchen, and a long office that has several areas. */
    public static Plan wing() {
        return byName(
                Plans.of(
                        Plans.room("r1", "Dining room", 0, 0, 5, 4.5),
                        Plans.room("r2", "Kitchen", 0, 4.5, 5, 8),
                        Plans.room("r3", "Office", Shapes.outline(5, 0, 18, 0, 18, -9, 21, -9, 21, 3.4, 5, 3.4)),
                        Plans.room("r4", "Bedroom", 15, 3.4, 19.5, 7.4),
                        Plans.door("d1", 0.8, 4.5),
                        Plans.door("d2", 5, 0.8).withState(Door.State.OPENING),
                        Plans.door("d3", 15.8, 3.4),
                        Plans.door("d4", 10, 0),
                        Plans.door("d5", 19.5, -9),
                        Plans.door("d6", 16, 0),
                        piece("piano", "piano", 12.5, 3, 180)),
                1);
    }
}
