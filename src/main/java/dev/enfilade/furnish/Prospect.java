package dev.enfilade.furnish;

import dev.enfilade.catalogue.FurnitureClass;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;

/** Everywhere in a room that one object may go, for a designer who is placing it. */
public final class Prospect {
    /** An object is snapped to a valid place up to this many metres from the pointer. */
    private static final double SNAP = 1.2;

    /** A place that is nearer to the pointer than this needs no explaining. */
    private static final double NEAR_ENOUGH = 0.35;

    private static final int MOST_TRIED = 8;

    /** A valid point for the object's middle. Its weight is from 0 to 1, that of the best. */
    public record Weighted(Point at, double weight) {}

    /** Where the object's middle may be while it faces one way: along tracks, or anywhere in fields. */
    public record ValidRegion(double bearing, List<Segment> tracks, List<Outline> fields, List<Weighted> weights) {}

    /**
     * What would come of putting the object down at a point.
     *
     * @param item where it would go; at the point itself, if it is refused
     * @param layout with the object in it; empty if it is refused
     * @param refusal why it cannot be at the point itself; empty if it can
     */
    public record Ruling(Item item, Optional<Arrangement> layout, String refusal) {}

    private final Arrangement layout;
    private final FurnitureClass type;
    private final LayoutSolver solver;
    private final List<Zone> zones;
    private final List<Leeway> leeways;
    private final List<ValidRegion> regions = new ArrayList<>();

    public Prospect(Arrangement layout, FurnitureClass type) {
        this.layout = layout;
        this.type = type;
        this.solver = new LayoutSolver(layout, type, type.siting(), 0, null);
        this.zones = type.siting().stands().stream()
                .flatMap(stand -> solver.zones(stand).stream())
                .toList();
        this.leeways = type.siting().stands().stream()
                .flatMap(stand -> solver.leeways(stand).stream())
                .toList();
        List<List<Leeway.Sample>> samples =
                leeways.stream().map(Leeway::samples).toList();
        double best = samples.stream()
                .flatMap(List::stream)
                .mapToDouble(Leeway.Sample::merit)
                .max()
                .orElse(0);
        for (List<Leeway.Sample> some : samples) {
            if (!some.isEmpty()) {
                Leeway leeway = some.get(0).leeway();
                regions.add(new ValidRegion(
                        leeway.zone().bearing(),
                        leeway.tracks(),
                        leeway.fields(),
                        some.stream()
                                .map(sample -> new Weighted(sample.at(), Math.exp(sample.merit() - best)))
                                .toList()));
            }
        }
    }

    /** A bearing that is square to the room. */
    public double usualBearing() {
        return layout.premises().bearings().get(0);
    }

    public List<ValidRegion> regions() {
        return Collections.unmodifiableList(regions);
    }

    /**
     * The ruling on a point.
     *
     * @param bearing the way that it should face, if it stands free and can
     */
    public Ruling at(Point point, double bearing) {
        Point wanted = Point.towards(bearing);
        // A track or a place at a table draws the object from further off than open floor does.
        ToDoubleBiFunction<Zone, Point> pull = (zone, at) -> at.distance(point)
                + (zone.isField()
                        ? 0.3 + 0.1 * (1 - Point.towards(zone.bearing()).dot(wanted))
                        : 0);
        Optional<Zone> meant = zones.stream()
                .filter(zone -> zone.nearest(point).distance(point) <= SNAP)
                .min(Comparator.comparingDouble(zone -> pull.applyAsDouble(zone, zone.nearest(point))));
        String refusal = meant.map(
                        zone -> solver.refusal(zone, zone.nearest(point)).orElse(""))
                .orElseGet(this::howItStands);
        List<Leeway.Sample> near = leeways.stream()
                .flatMap(leeway -> leeway.nearest(point).map(leeway::sample).stream())
                .filter(sample -> sample.at().distance(point) <= SNAP)
                .sorted(Comparator.comparingDouble(
                        sample -> pull.applyAsDouble(sample.leeway().zone(), sample.at())))
                .limit(MOST_TRIED)
                .toList();
        for (Leeway.Sample sample : near) {
            Item item = sample.leeway().item(sample);
            Arrangement added = layout.plus(item).arrangement();
            if (added != null) {
                return new Ruling(item, Optional.of(added), sample.at().distance(point) <= NEAR_ENOUGH ? "" : refusal);
            }
        }
        return new Ruling(
                loose(type, point, meant.map(Zone::bearing).orElse(wanted.bearing())),
                Optional.empty(),
                refusal.isEmpty() ? howItStands() : refusal);
    }

    /** An object at a point, whatever the rules say. */
    public static Item loose(FurnitureClass type, Point point, double bearing) {
        return new Item(
                type,
                type.siting(),
                type.body(point, bearing),
                type.property(FurnitureClass.ELEVATION),
                Item.NO_OWNER,
                "",
                0);
    }

    private String howItStands() {
        return "it must stand " + type.siting().inWords();
    }
}
