package dev.enfilade.space.pathways;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.BruteWalks;
import dev.enfilade.Plans;
import dev.enfilade.Reference;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.parts.Footprint;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.analysis.RandomBuildings;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RandomRoutesTest {
    @Property(tries = 40, seed = "1", shrinking = ShrinkingMode.OFF)
    void noRouteCrossesAWallOrBreaksItsClearance(@ForAll long seed) {
        Random random = new Random(seed);
        Plan bare = new RandomBuildings(seed).plan();
        Analysis analysis = Analysis.of(bare.withAll(bare.all(Landmark.class)
                .map(landmark -> landmark.withFootprint(new Footprint(1.2, 0.6, random.nextInt(180))))
                .toList()));
        boolean stepFree = random.nextBoolean();
        BruteWalks walls = new BruteWalks(Hazards.of(analysis, 0.15, stepFree), 0);
        int found = 0;
        for (int i = 0; i < 16; i++) {
            RouteOptions options = new RouteOptions(List.of(0.0, 0.4, 0.85).get(i % 3), random.nextBoolean(), stepFree);
            Spot.At from = Hazards.somewhere(analysis, random);
            RouteResult routeResult = analysis.pathways()
                    .routeToNearest(
                            from,
                            List.of(i == 0 ? from : Hazards.somewhere(analysis, random)),
                            options,
                            Work.TO_THE_END);
            if (routeResult instanceof RouteResult.Route route) {
                found++;
                for (Segment stride : Segment.along(route.legs().get(0).points())) {
                    assertThat(walls.clearance(stride))
                            .as("%s, %s", options, stride)
                            .isGreaterThan(Math.max(1e-6, options.clearance() / 2 - 0.001));
                }
            }
        }
        assertThat(found).isPositive();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "awkward-names",
                "crossing",
                "curved-corridor",
                "door-by-corner",
                "doors-as-lines",
                "front-door",
                "gis-export",
                "longitude-latitude",
                "office-corridor",
                "pillared-hall",
                "ring-corridor",
                "room-in-room",
                "rotunda",
                "square-rooms",
                "surveyed-walls",
                "thick-walls",
                "twin-doors"
            })
    void theShortestWayIsWithinThreePerCentOfTheExactOne(String name) {
        assertThat(worstRatio(Analysis.of(Plans.read(Reference.file("plans/" + name))), 5, 12))
                .isBetween(0.999, 1.03);
    }

    /** Of some seeded routes, the length that differs most from the visibility graph's, as a multiple of that. */
    static double worstRatio(Analysis analysis, int starts, int ends) {
        BruteWalks exact = new BruteWalks(Hazards.of(analysis, 0.06, false), 1e-5);
        Random random = new Random(1);
        double worst = 1;
        for (int start = 0; start < starts; start++) {
            Spot.At from = Hazards.somewhere(analysis, random);
            ToDoubleFunction<Point> distances = exact.from(from.point());
            for (int end = 0; end < ends; end++) {
                Spot.At to = Hazards.somewhere(analysis, random);
                double truth = distances.applyAsDouble(to.point());
                double ours =
                        analysis.pathways().routeToNearest(from, List.of(to), RouteOptions.SHORTEST, Work.TO_THE_END)
                                        instanceof RouteResult.Route route
                                ? route.metres()
                                : Double.POSITIVE_INFINITY;
                double ratio = ours == truth ? 1 : ours / truth;
                worst = ratio < 0.999 || (worst >= 0.999 && ratio > worst) ? ratio : worst;
            }
        }
        return worst;
    }
}
