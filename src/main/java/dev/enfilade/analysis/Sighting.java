package dev.enfilade.analysis;

import dev.enfilade.areas.Area;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Landmark;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a landmark is, and where it is seen from.
 *
 * @param at its position, moved into its room if it was drawn in the wall
 * @param area the area that holds it; absent outside every room
 * @param consulted the ground that the answer depends on
 */
public record Sighting(
        Landmark landmark, Point at, @Nullable Area area, List<Area> visibleFrom, Box consulted) {
    /** The areas whose view or contents differ between two versions of a sighting, either of which may be absent. */
    static Stream<Area> affected(@Nullable Sighting before, @Nullable Sighting after) {
        List<Area> all = Stream.of(before, after)
                .filter(Objects::nonNull)
                .flatMap(Sighting::areas)
                .toList();
        if (before == null
                || after == null
                || !before.landmark.equals(after.landmark)
                || !before.at.equals(after.at)
                || !before.home().equals(after.home())) {
            return all.stream();
        }
        Map<String, Long> counts = all.stream().collect(Collectors.groupingBy(Area::id, Collectors.counting()));
        // An area that both versions have is told again if it changed itself, or else reads the same.
        return all.stream().filter(area -> counts.getOrDefault(area.id(), 0L) % 2 == 1);
    }

    private String home() {
        return area == null ? "" : area.id();
    }

    private Stream<Area> areas() {
        return Stream.concat(Stream.ofNullable(area), visibleFrom.stream());
    }
}
