package dev.enfilade.locations;

import dev.enfilade.plan.Plan;
import dev.enfilade.plan.PropertyMap;
import dev.enfilade.plan.Region;
import dev.enfilade.plan.Room;
import java.util.ArrayList;
import java.util.List;

/**
 * A region, a level or the building: something that holds locations, and whose properties they inherit.
 *
 * @param id a region's own; {@code #level:0} for a level, and {@code #building}
 * @param properties its own, without what it inherits
 */
public record Group(String id, String name, Tier tier, PropertyMap properties) {
    public enum Tier {
        REGION,
        LEVEL,
        BUILDING
    }

    /** The groups that a location is in, from its own region out to the building. The void is in none. */
    public static List<Group> above(Location location, Plan plan) {
        if (location.equals(Location.VOID)) {
            return List.of();
        }
        String own = location.data().region();
        // A part of a room belongs where the room does, unless it says otherwise.
        String region = plan.find(Region.class, own).isPresent()
                ? own
                : plan.find(Room.class, location.roomId())
                        .map(room -> room.data().region())
                        .orElse(null);
        List<Group> groups = new ArrayList<>();
        Region.chain(region, plan)
                .forEach(each -> groups.add(new Group(each.id(), each.label(), Tier.REGION, each.properties())));
        plan.level(location.level())
                .ifPresent(level -> groups.add(
                        new Group("#level:" + level.number(), level.name(), Tier.LEVEL, level.properties())));
        groups.add(new Group("#building", plan.title(), Tier.BUILDING, plan.properties()));
        return List.copyOf(groups);
    }

    /** What a location inherits: each property from its room, else from the nearest group that has it. */
    public static PropertyMap inheritedBy(Location location, Plan plan) {
        PropertyMap room = plan.find(Room.class, location.roomId())
                .filter(found -> location.origin() == Location.Origin.ANCHOR)
                .map(found -> found.data().properties())
                .orElse(PropertyMap.NONE);
        return above(location, plan).stream().map(Group::properties).reduce(room, PropertyMap::over);
    }
}
