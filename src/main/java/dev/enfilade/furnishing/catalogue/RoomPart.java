package dev.enfilade.furnishing.catalogue;

import dev.enfilade.text.Keyword;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What a rule can name in any room, whatever its furniture. */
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
