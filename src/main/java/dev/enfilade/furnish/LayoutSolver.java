package dev.enfilade.furnish;

import dev.enfilade.catalogue.FurnitureClass;
import dev.enfilade.catalogue.Siting;
import dev.enfilade.catalogue.Stand;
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

    private record Drawn(Leeway.Sample sample, double rank) {}

    private final Arrangement layout;
    private final FurnitureClass type;
    private final Siting siting;
    private final Stands stands;
    private final Confines limits;
    private final Weights weights;

    LayoutSolver(Arrangement layout, FurnitureClass type, Siting siting, int scope, @Nullable Point focus) {
        this.layout = layout;
        this.type = type;
        this.siting = siting;
        this.stands = new Stands(layout, type, scope);
        this.limits = new Confines(layout, type, siting);
        this.weights = new Weights(layout, siting, focus);
    }

    List<Zone> zones(Stand stand) {
        return stands.zones(stand);
    }

    List<Leeway> leeways(Stand stand) {
        return limits.narrow(zones(stand)).stream().map(this::leeway).toList();
    }

    private Leeway leeway(Zone zone) {
        return new Leeway(layout, type, siting, zone, weights);
    }

    /** Why the object cannot be at a point of a zone; empty if it can. */
    Optional<String> refusal(Zone zone, Point point) {
        Zone spot = new Zone(zone.bearing(), List.of(point), zone.elevation(), zone.owner());
        Leeway leeway = leeway(limits.narrow(List.of(spot)).stream().findFirst().orElse(spot));
        return leeway.refusal(point)
                .or(() -> limits.refusal(spot))
                .or(() -> Optional.of(
                                layout.plus(leeway.item(leeway.sample(point))).cutOff())
                        .filter(name -> !name.isEmpty())
                        .map(name -> "there would be no way to " + name));
    }

    /** The layout with the object in it, in the first way of standing that has room.
     *
     * @param spurned objects that were tried in vain, whose places are not tried again
     */
    Optional<Arrangement> place(Random random, List<Item> spurned) {
        for (Stand stand : siting.stands()) {
            List<Drawn> drawn = new ArrayList<>();
            leeways(stand).forEach(leeway -> drawn.addAll(draw(leeway, random)));
            drawn.removeIf(each -> spurned.stream().anyMatch(tried -> isAt(each.sample, tried)));
            drawn.sort(Comparator.comparingDouble(Drawn::rank).reversed());
            for (Drawn each : drawn.subList(0, Math.min(MOST_TRIED, drawn.size()))) {
                Leeway leeway = each.sample.leeway();
                for (Leeway.Sample sample : new LinkedHashSet<>(List.of(leeway.refined(each.sample), each.sample))) {
                    Arrangement added = layout.plus(leeway.item(sample)).arrangement();
                    if (added != null) {
                        return Optional.of(added);
                    }
                }
            }
        }
        return Optional.empty();
    }

    private boolean isAt(Leeway.Sample sample, Item item) {
        return item.type().id().equals(type.id())
                && item.body().centre().distance(sample.at()) < DISTINCT
                && item.body().ahead().dot(Point.towards(sample.leeway().zone().bearing())) > 0.9;
    }

    /** A few places of a region that lie apart. Adding Gumbel noise to merits and taking the best is drawing by weight. */
    private static List<Drawn> draw(Leeway leeway, Random random) {
        List<Leeway.Sample> samples = leeway.samples();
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
