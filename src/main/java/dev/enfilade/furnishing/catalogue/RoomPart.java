package dev.enfilade.furnishing.catalogue;

import dev.enfilade.text.Keyword;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The parts of a room that a rule can name whatever its furniture, such as its walls and doors. */
public enum RoomPart {
    WALL,
    /** The wall that a house is entered by. */
    STREET,
    DOOR,
    CORNER,
    MIDDLE,
    WALL_MIDDLE,
    ANYTHING;

    private static final Map<String, RoomPart> BY_NAME =
            Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(Keyword::of, part -> part));

    public static Optional<RoomPart> named(String target) {
        return Optional.ofNullable(BY_NAME.get(target));
    }
}
