package dev.enfilade.space.sight;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Landmark;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.repair.Aperture;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a landmark is, and where it is seen from.
 *
 * @param at its position, moved into its room if it was drawn in the wall
 * @param eye the point that sight lines run to, which is clear of every wall
 * @param area the area that holds it; absent outside every room
 * @param viewers the areas that see it, by the floor that they are in or, outside, whose door leads to them
 * @param between by the id of each area that sees it through apertures, the nearest of those
 * @param lookouts the sides of apertures from which it is seen through them
 * @param ground that which the answer depends on
 */
public record Sighting(
        Landmark landmark,
        Point at,
        Point eye,
        @Nullable Area area,
        Map<String, List<Area>> viewers,
        Map<String, Aperture> between,
        Set<Lookout> lookouts,
        SearchedGround ground) {

    /** A box round the ground that the answer depends on. */
    public Box consulted() {
        return ground.box();
    }

    /** Whether a change within a box, which meets {@link #consulted}, may change the answer. */
    public boolean dependsOn(Box box) {
        return ground.meets(box);
    }

    public List<Area> visibleFrom() {
        return viewers.keySet().stream()
                .sorted()
                .flatMap(floor -> viewersOn(floor).stream())
                .toList();
    }

    /** The ids of the floors that hold it or see it. */
    public List<String> floors() {
        return Stream.concat(Stream.ofNullable(area).map(home -> Area.floorOf(home.id())), viewers.keySet().stream())
                .toList();
    }

    public List<Area> viewersOn(String floorId) {
        return viewers.getOrDefault(floorId, List.of());
    }

    /** The floors whose view or contents differ between two versions of a sighting, either of which may be absent. */
    public static Stream<String> affected(@Nullable Sighting before, @Nullable Sighting after) {
        List<Sighting> versions =
                Stream.of(before, after).filter(Objects::nonNull).toList();
        Stream<String> homes = versions.stream()
                .flatMap(version -> Stream.ofNullable(version.area))
                .map(area -> Area.floorOf(area.id()));
        Stream<String> viewing = versions.stream().flatMap(version -> version.viewers.keySet().stream());
        if (before == null
                || after == null
                || !before.landmark.equals(after.landmark)
                || !before.at.equals(after.at)
                || !before.between.equals(after.between)) {
            return Stream.concat(homes, viewing);
        }
        return Stream.concat(
                Objects.equals(before.area, after.area) ? Stream.empty() : homes,
                viewing.filter(floor -> !before.viewersOn(floor).equals(after.viewersOn(floor))));
    }
}
