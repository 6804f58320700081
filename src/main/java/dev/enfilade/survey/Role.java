package dev.enfilade.survey;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What the features of a layer are taken for. */
public enum Role {
    ROOM,
    /** Floor without walls of its own, which is open to its like. */
    CORRIDOR,
    STAIRS,
    LIFT,
    DOOR,
    WINDOW,
    WALL,
    /** Text that names the room that it lies in. */
    LABEL,
    LANDMARK,
    SKIP;

    private static final Map<Role, Pattern> WORDS = new LinkedHashMap<>();

    static {
        word(
                SKIP,
                "open ?to ?below|void|structure|furniture|fixtures?|footprints?|outline|buildings?|venue|levels?|floors?|sites|facilities|sections?|geofence|details?|column|pillar|shaft|roof");
        word(DOOR, "doors?|doorways?|openings?|t(ü|ue)r(en)?|portes?|puertas?|deur(en)?|dør|двер\\p{L}*|门|ドア");
        word(WINDOW, "windows?|fenster|fen[eê]tres?|ventanas?|окн[оа]");
        word(WALL, "walls?|w[aä]nde?|murs?|muros?|стен\\p{L}*|墙");
        word(
                STAIRS,
                "stairs?|stair(case|way|well)s?|steps|escalators?|treppen?(haus)?|escaliers?|escaleras?|лестниц\\p{L}*|楼梯");
        word(LIFT, "lifts?|elevators?|aufzug|ascenseurs?|ascensor|лифт|电梯");
        word(CORRIDOR, "corridors?|walkways?|hallways?|circulation|flur|couloirs?|pasillos?|коридор|走廊");
        word(LABEL, "labels?|text|annotations?");
        word(LANDMARK, "landmarks?|pois?|amenity|amenities|signs?");
        word(ROOM, "rooms?|units?|spaces?|env|r(a|ä|ae)ume?|pi[eè]ces?");
    }

    private static void word(Role role, String words) {
        WORDS.put(role, Pattern.compile("(?iu)(?<!\\p{L})(" + words + ")(?!\\p{L})"));
    }

    /** The roles that the words of a layer's, a file's or a category's name speak of, the most particular first. */
    public static List<Role> spokenOf(String name) {
        String words = name.replaceAll("(\\p{Ll})(\\p{Lu})", "$1 $2");
        return WORDS.entrySet().stream()
                .filter(entry -> entry.getValue().matcher(words).find())
                .map(Map.Entry::getKey)
                .toList();
    }

    public boolean isSpace() {
        return this == ROOM || this == CORRIDOR || isShaft();
    }

    public boolean isShaft() {
        return this == STAIRS || this == LIFT;
    }
}
