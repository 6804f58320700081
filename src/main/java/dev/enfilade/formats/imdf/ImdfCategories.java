package dev.enfilade.formats.imdf;

import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.formats.importing.Restriction;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.DoorSwing;
import dev.enfilade.plan.usage.UseNames;
import dev.enfilade.text.Keyword;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What IMDF's categories mean for a plan, and which of them a room's use is written as. */
final class ImdfCategories {

    /** Those of IMDF 1.0 that a room can have. */
    static final Pattern UNITS = Pattern.compile(
            "auditorium|classroom|conferenceroom|elevator|escalator|fieldofplay|firstaid|fitnessroom|foodservice|footbridge|huddleroom|kitchen|laboratory|library|lobby|lounge|mailroom|mothersroom|movietheater|movingwalkway|nonpublic|office|parking|phoneroom|platform|privatelounge|ramp|recreation|restroom(\\.family|(\\.(female|male|transgender|unisex))?(\\.wheelchair)?)|road|room|serverroom|shower|smokingarea|stairs|steps|storage|terrace|theater|unenclosedarea|unspecified|waitingroom|walkway(\\.island)?");

    static final Pattern OPENINGS =
            Pattern.compile("automobile|bicycle|emergencyexit|pedestrian(\\.principal|\\.transit)?|service");

    /** Units that have no walls of their own. */
    private static final Pattern OPEN =
            Pattern.compile("walkway.*|lobby|ramp|platform|movingwalkway|unenclosedarea|plaza|footbridge|terrace|road");

    /** The category that each use is written as, where the two differ. */
    private static final Map<String, String> OF_USES = Map.of(
            UseNames.CORRIDOR,
            "walkway",
            UseNames.LIFT,
            "elevator",
            UseNames.TOILET,
            "restroom",
            "meeting room",
            "conferenceroom",
            "lecture hall",
            "auditorium",
            "canteen",
            "foodservice",
            "storeroom",
            "storage",
            "waiting room",
            "waitingroom",
            "garage",
            "parking");

    private ImdfCategories() {}

    static LayerRole role(String category) {
        if (category.matches("stairs|steps|escalator|elevator")) {
            return category.equals("elevator") ? LayerRole.LIFT : LayerRole.STAIRS;
        }
        if (LayerRole.isSolid(category)) {
            return LayerRole.SKIP;
        }
        return OPEN.matcher(category).matches() ? LayerRole.CORRIDOR : LayerRole.ROOM;
    }

    /** How a door of some type is hung, where that says more than that it swings. */
    static Optional<DoorSwing.Hinge> formOf(String doorType) {
        return switch (doorType) {
            case "sliding" -> Optional.of(DoorSwing.Hinge.SLIDING);
            case "shutter" -> Optional.of(DoorSwing.Hinge.GARAGE);
            default -> Optional.empty();
        };
    }

    static String doorType(Door door) {
        DoorSwing swing = door.swing();
        if (!door.hasLeaf()) {
            return "open";
        }
        return swing == null
                ? "swinging"
                : switch (swing.hinge()) {
                    case LEFT, RIGHT, DOUBLE -> "swinging";
                    case SLIDING -> "sliding";
                    case GARAGE -> "shutter";
                };
    }

    /** The category of a relationship. An amenity has the same, except that none is a ramp. */
    static String of(Stairs.Type type) {
        return type == Stairs.Type.LIFT ? "elevator" : Keyword.of(type);
    }

    static String ofUse(String use) {
        String plain = UseNames.exactly(use).orElse(use);
        String category = OF_USES.getOrDefault(plain, plain);
        return UNITS.matcher(category).matches() ? category : "room";
    }

    /** What an opening's {@code access_control} comes to. A lock needs its key, where the others only ask who one is. */
    static Restriction restriction(JsonNode controls) {
        List<String> all = (controls.isArray() ? controls.valueStream() : Stream.of(controls))
                .map(control -> control.asString(""))
                .filter(control -> !control.isBlank())
                .toList();
        if (all.contains("outofservice") || all.equals(List.of("keyaccess"))) {
            return Restriction.BARRED;
        }
        return all.isEmpty() ? Restriction.NONE : Restriction.PRIVATE;
    }
}
