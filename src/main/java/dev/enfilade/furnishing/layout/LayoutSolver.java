package dev.enfilade.furnishing.layout;

import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.furnishing.catalogue.Placement;
import dev.enfilade.furnishing.catalogue.StandingOption;
import dev.enfilade.geometry.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Finds where one more object may go in a layout, and picks a place by its weight. */
final class LayoutSolver {
    /** How much chance has to say in the choice between zones, and between places in one, beside their merit. */
    private static final double ZONE_CHANCE = 0.45;

    private static final double PLACE_CHANCE = 0.08;

    /** So many places are tried for one from which everything can still be reached, and so many in any one zone. */
    private static final int MOST_TRIED = 24;

    private static final int MOST_IN_A_ZONE = 5;
    private static final double DISTINCT = 0.3;

    private record Drawn(ValidRegion.Sample sample, double rank) {}

    private final RoomLayout layout;
    private final FurnitureClass type;
    private final Placement placement;
    private final CandidateZones stands;
    private final RequiredRegions limits;
    private final PlacementWeights weights;

    LayoutSolver(RoomLayout layout, FurnitureClass type, Placement placement, int scope, @Nullable Point focus) {
        this.layout = layout;
        this.type = type;
        this.placement = placement;
        this.stands = new CandidateZones(layout, type, scope);
        this.limits = new RequiredRegions(layout, type, placement);
        this.weights = new PlacementWeights(layout, placement, focus);
    }

    List<CandidateZone> zones(StandingOption option) {
        return stands.zones(option);
    }

    List<ValidRegion> validRegions(StandingOption option) {
        return limits.narrow(zones(option)).stream().map(this::validRegion).toList();
    }

    private ValidRegion validRegion(CandidateZone zone) {
        return new ValidRegion(layout, type, placement, zone, weights);
    }

    /** Why the object cannot be at a point of a zone; empty if it can. */
    Optional<String> refusal(CandidateZone zone, Point point) {
        CandidateZone spot = new CandidateZone(zone.bearing(), List.of(point), zone.elevation(), zone.owner());
        ValidRegion validRegion =
                validRegion(limits.narrow(List.of(spot)).stream().findFirst().orElse(spot));
        return validRegion
                .refusal(point)
                .or(() -> limits.refusal(spot))
                .or(() -> Optional.of(layout.plus(validRegion.item(validRegion.sample(point)))
                                .cutOff())
                        .filter(name -> !name.isEmpty())
                        .map(name -> "there would be no way to " + name));
    }

    /** The layout with the object in it, in the first way of standing that has room.
     *
     * @param spurned objects that were tried in vain, whose places are not tried again
     */
    Optional<RoomLayout> place(Random random, List<LayoutItem> spurned) {
        for (StandingOption option : placement.stands()) {
            List<Drawn> drawn = new ArrayList<>();
            validRegions(option).forEach(validRegion -> drawn.addAll(draw(validRegion, random)));
            drawn.removeIf(each -> spurned.stream().anyMatch(tried -> isAt(each.sample, tried)));
            drawn.sort(Comparator.comparingDouble(Drawn::rank).reversed());
            for (Drawn each : drawn.subList(0, Math.min(MOST_TRIED, drawn.size()))) {
                ValidRegion validRegion = each.sample.validRegion();
                for (ValidRegion.Sample sample :
                        new LinkedHashSet<>(List.of(validRegion.refined(each.sample), each.sample))) {
                    RoomLayout added = layout.plus(validRegion.item(sample)).layout();
                    if (added != null) {
                        return Optional.of(added);
                    }
                }
            }
        }
        return Optional.empty();
    }

    private boolean isAt(ValidRegion.Sample sample, LayoutItem item) {
        return item.type().id().equals(type.id())
                && item.body().width() == type.property(FurnitureClass.WIDTH)
                && item.body().centre().distance(sample.at()) < DISTINCT
                && item.body()
                                .ahead()
                                .dot(Point.towards(sample.validRegion().zone().bearing()))
                        > 0.9;
    }

    /** A few places of a region that lie apart. Adding Gumbel noise to merits and taking the best is drawing by weight. */
    private static List<Drawn> draw(ValidRegion validRegion, Random random) {
        List<ValidRegion.Sample> samples = validRegion.samples();
        double luck = samples.isEmpty() ? 0 : ZONE_CHANCE * gumbel(random);
        List<Drawn> all = new ArrayList<>();
        samples.forEach(sample -> all.add(new Drawn(sample, sample.merit() + luck + PLACE_CHANCE * gumbel(random))));
        List<Drawn> few = new ArrayList<>();
        while (!all.isEmpty() && few.size() < MOST_IN_A_ZONE) {
            Drawn best = Collections.max(all, Comparator.comparingDouble(Drawn::rank));
            few.add(best);
            all.removeIf(other -> other.sample.at().distance(best.sample.at()) < DISTINCT);
        }
        return few;
    }

    private static double gumbel(Random random) {
        return -StrictMath.log(-StrictMath.log(Math.max(1e-12, random.nextDouble())));
    }
}
