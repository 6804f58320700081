package dev.enfilade.game.narration;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Landmark;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.sight.Sighting;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Which furniture a floor's areas tell of from afar. Every piece in view would drown the description, so it is the few
 * largest in the same room that have no namesake nearer.
 */
public final class DistantFurniture {
    private static final int MOST_TOLD = 2;

    /** In square metres. */
    private static final double LEAST_NOTABLE = 0.45;

    private final Map<String, Set<String>> told = new HashMap<>();
    private final List<Sighting> pieces;
    private final Map<String, Thing> things;

    DistantFurniture(String floorId, List<Sighting> sightings, Map<String, Thing> things) {
        this.things = things;
        this.pieces = largestFirst(sightings.stream()
                .filter(piece ->
                        piece.area() != null && floorId.equals(piece.area().floorId()))
                .toList());
    }

    /** The furniture among some sightings. */
    static List<Sighting> largestFirst(List<Sighting> sightings) {
        return sightings.stream()
                .filter(piece -> piece.landmark().furniture() != null)
                .sorted(Comparator.comparingDouble(piece -> -size(piece.landmark())))
                .toList();
    }

    /** Whether a landmark is one to find one's way by. */
    public static boolean isNotable(Landmark landmark) {
        return landmark.furniture() == null || (landmark.obstacle().isPresent() && size(landmark) >= LEAST_NOTABLE);
    }

    static double size(Landmark piece) {
        return piece.body().map(body -> body.width() * body.depth()).orElse(0.0);
    }

    boolean isToldFrom(Area viewer, Sighting sighting) {
        return sighting.landmark().furniture() == null
                || told.computeIfAbsent(viewer.id(), id -> chosenFor(viewer))
                        .contains(sighting.landmark().id());
    }

    private Set<String> chosenFor(Area viewer) {
        Set<String> names = new HashSet<>();
        pieces.stream()
                .filter(piece -> viewer.id().equals(thing(piece).home()))
                .forEach(piece -> names.add(piece.landmark().name()));
        return pieces.stream()
                .filter(piece -> isNotable(piece.landmark())
                        && viewer.floorId() != null
                        && piece.viewersOn(viewer.floorId()).contains(viewer)
                        && names.add(piece.landmark().name()))
                .limit(MOST_TOLD)
                .map(piece -> piece.landmark().id())
                .collect(Collectors.toSet());
    }

    private Thing thing(Sighting piece) {
        return requireNonNull(things.get(piece.landmark().id()));
    }
}
