package dev.enfilade.furnishing.layout;

import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;

/** Everywhere in a room that one object may go, shown to a designer who is placing it by hand. */
public final class PlacementPreview {
    /** An object is snapped to a valid place up to this many metres from the pointer. */
    private static final double SNAP = 1.2;

    /** A place that is nearer to the pointer than this needs no explaining. */
    private static final double NEAR_ENOUGH = 0.35;

    private static final int MOST_TRIED = 8;

    /** A valid point for the object's middle. Its weight is from 0 to 1, that of the best. */
    public record Weighted(Point at, double weight) {}

    /** Where the object's middle may be while it faces one way: along tracks, or anywhere in fields. */
    public record ShadedRegion(double bearing, List<Segment> tracks, List<Outline> fields, List<Weighted> weights) {}

    /**
     * What would come of putting the object down at a point.
     *
     * @param item where it would go; at the point itself, if it is refused
     * @param layout with the object in it; empty if it is refused
     * @param refusal why it cannot be at the point itself; empty if it can
     */
    public record Ruling(LayoutItem item, Optional<RoomLayout> layout, String refusal) {}

    private final RoomLayout layout;
    private final FurnitureClass type;
    private final LayoutSolver solver;
    private final List<CandidateZone> zones;
    private final List<ValidRegion> validRegions;
    private final List<ShadedRegion> regions = new ArrayList<>();

    public PlacementPreview(RoomLayout layout, FurnitureClass type) {
        this.layout = layout;
        this.type = type;
        this.solver = new LayoutSolver(layout, type, type.placement(), 0, null);
        this.zones = type.placement().stands().stream()
                .flatMap(stand -> solver.zones(stand).stream())
                .toList();
        this.validRegions = type.placement().stands().stream()
                .flatMap(stand -> solver.validRegions(stand).stream())
                .toList();
        List<List<ValidRegion.Sample>> samples =
                validRegions.stream().map(ValidRegion::samples).toList();
        double best = samples.stream()
                .flatMap(List::stream)
                .mapToDouble(ValidRegion.Sample::merit)
                .max()
                .orElse(0);
        for (List<ValidRegion.Sample> some : samples) {
            if (!some.isEmpty()) {
                ValidRegion validRegion = some.get(0).validRegion();
                regions.add(new ShadedRegion(
                        validRegion.zone().bearing(),
                        validRegion.tracks(),
                        validRegion.fields(),
                        some.stream()
                                .map(sample -> new Weighted(sample.at(), Math.exp(sample.merit() - best)))
                                .toList()));
            }
        }
    }

    /** A bearing that is square to the room. */
    public double usualBearing() {
        return layout.emptyRoom().bearings().get(0);
    }

    public List<ShadedRegion> regions() {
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
        ToDoubleBiFunction<CandidateZone, Point> pull = (zone, at) -> at.distance(point)
                + (zone.isField()
                        ? 0.3 + 0.1 * (1 - Point.towards(zone.bearing()).dot(wanted))
                        : 0);
        Optional<CandidateZone> meant = zones.stream()
                .filter(zone -> zone.nearest(point).distance(point) <= SNAP)
                .min(Comparator.comparingDouble(zone -> pull.applyAsDouble(zone, zone.nearest(point))));
        String refusal = meant.map(
                        zone -> solver.refusal(zone, zone.nearest(point)).orElse(""))
                .orElseGet(this::howItStands);
        List<ValidRegion.Sample> near = validRegions.stream()
                .flatMap(validRegion -> validRegion.nearest(point).map(validRegion::sample).stream())
                .filter(sample -> sample.at().distance(point) <= SNAP)
                .sorted(Comparator.comparingDouble(
                        sample -> pull.applyAsDouble(sample.validRegion().zone(), sample.at())))
                .limit(MOST_TRIED)
                .toList();
        for (ValidRegion.Sample sample : near) {
            LayoutItem item = sample.validRegion().item(sample);
            RoomLayout added = layout.plus(item).layout();
            if (added != null) {
                return new Ruling(item, Optional.of(added), sample.at().distance(point) <= NEAR_ENOUGH ? "" : refusal);
            }
        }
        return new Ruling(
                loose(type, point, meant.map(CandidateZone::bearing).orElse(wanted.bearing())),
                Optional.empty(),
                refusal.isEmpty() ? howItStands() : refusal);
    }

    /** An object at a point, whatever the rules say. */
    public static LayoutItem loose(FurnitureClass type, Point point, double bearing) {
        return new LayoutItem(
                type,
                type.placement(),
                type.body(point, bearing),
                type.property(FurnitureClass.ELEVATION),
                LayoutItem.NO_OWNER,
                null,
                0);
    }

    private String howItStands() {
        return "it must stand " + type.placement().inWords();
    }
}
