package dev.enfilade.game.narration;

import dev.enfilade.game.language.Noun;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.Place;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.parts.DelimiterType;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.areas.Link;
import dev.enfilade.space.repair.Doorway;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes what the player is told of the delimiters round a floor's areas. */
record DelimiterText(List<Delimiter> delimiters, double north, Wording wording) {
    /** A bare change of floor is not worth a word. */
    Place.Crossing over(@Nullable Delimiter delimiter) {
        if (delimiter == null) {
            return new Place.Crossing("", null);
        }
        DelimiterType type = delimiter.type();
        boolean bare =
                delimiter.name().isBlank() && type.isFree() && type.name().equals(DelimiterType.CHANGE_OF_FLOOR.name());
        return new Place.Crossing(bare ? "" : Noun.definite(delimiter.label(), wording), type.condition());
    }

    /** What a delimiter in a door's way asks for; absent if nothing. */
    Place.@Nullable Crossing through(Doorway doorway) {
        return doorway.crossed().stream()
                .filter(delimiter -> !delimiter.type().isFree())
                .findFirst()
                .map(this::over)
                .orElse(null);
    }

    /** The crossing on a link that leads from one location to another within a floor. */
    Place.Crossing along(Link link) {
        return over(delimiters.stream()
                .filter(delimiter -> Segment.along(link.line()).stream()
                        .anyMatch(leg -> delimiter.legs().stream().anyMatch(leg::meets)))
                .findFirst()
                .orElse(null));
    }

    /** Each delimiter that bounds an area and cannot be crossed, in the direction where it is nearest, if no exit lies that way. */
    List<Place.Barrier> barriers(Area area, List<Place.Exit> exits) {
        Map<Direction, Place.Barrier> barriers = new EnumMap<>(Direction.class);
        for (Delimiter delimiter : delimiters) {
            for (Segment leg : delimiter.type().traversable() ? List.<Segment>of() : delimiter.legs()) {
                Point nearest = leg.nearest(area.node());
                Direction direction =
                        Direction.nearest(nearest.minus(area.node()).bearing() - north);
                boolean freeEnd = !isRing(delimiter)
                        && (nearest.equals(delimiter.points().get(0))
                                || nearest.distance(delimiter
                                                .points()
                                                .get(delimiter.points().size() - 1))
                                        < 1e-9);
                boolean abreast = (leg.fraction(area.node()) > 0 && leg.fraction(area.node()) < 1)
                        || (!freeEnd && nearest.equals(delimiter.nearest(area.node())));
                if (abreast
                        && area.distance(nearest) < 2 * Delimiter.THICKNESS
                        && exits.stream().noneMatch(exit -> exit.direction() == direction)) {
                    barriers.putIfAbsent(
                            direction, new Place.Barrier(direction, Noun.definite(delimiter.label(), wording)));
                }
            }
        }
        return List.copyOf(barriers.values());
    }

    private static boolean isRing(Delimiter delimiter) {
        return delimiter
                .points()
                .get(0)
                .equals(delimiter.points().get(delimiter.points().size() - 1));
    }
}
