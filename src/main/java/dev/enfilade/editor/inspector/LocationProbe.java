package dev.enfilade.editor.inspector;

import dev.enfilade.geometry.Point;
import dev.enfilade.locations.Group;
import dev.enfilade.locations.Location;
import dev.enfilade.locations.Locations;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names the location at a point, with the room and the regions that it lies in. */
public final class LocationProbe {
    private LocationProbe() {}

    public static String at(Locations locations, int level, Point point) {
        Location location = locations.at(level, point);
        Plan plan = locations.plan();
        Stream<String> room = plan
                .find(Room.class, location.roomId())
                .filter(found -> location.origin() == Location.Origin.ANCHOR)
                .map(Room::label)
                .stream();
        Stream<String> regions = Group.above(location, plan).stream()
                .filter(group -> group.tier() == Group.Tier.REGION)
                .map(Group::name);
        return Stream.of(Stream.of(location.name()), room, regions)
                .flatMap(names -> names)
                .collect(Collectors.joining(" ‹ "));
    }
}
