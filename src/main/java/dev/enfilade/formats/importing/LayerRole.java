package dev.enfilade.formats.importing;

import dev.enfilade.plan.usage.UseNames;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** What the features of a layer are taken for. */
public enum LayerRole {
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

    private static final Map<LayerRole, Pattern> WORDS = new LinkedHashMap<>();

    static {
        word(
                SKIP,
                "open ?to ?below|void|structure|furniture|fixtures?|footprints?|outline|buildings?|venue|levels?|floors?|sites|facilities|sections?|geofence|details?|column|pillar|shaft|roof");
        word(
                DOOR,
                "doors?|doorways?|openings?|\\p{L}*tür(en)?|tuer(en)?|portes?|puertas?|deur(en)?|dør|двер\\p{L}*|门|ドア");
        word(WINDOW, "windows?|\\p{L}*fenster|fen[eê]tres?|ventanas?|окн[оа]");
        word(WALL, "walls?|railings?|balustrades?|w[aä]nde?|murs?|muros?|стен\\p{L}*|墙");
        word(
                STAIRS,
                "stairs?|stair(case|way|well)s?|steps|escalators?|treppen?(haus)?|escaliers?|escaleras?|лестниц\\p{L}*|楼梯");
        word(LIFT, "lifts?|elevators?|aufzug|ascenseurs?|ascensor|лифт|电梯");
        word(CORRIDOR, "corridors?|walkways?|hallways?|circulation|flur|couloirs?|pasillos?|коридор|走廊");
        word(LABEL, "labels?|text|annotations?");
        word(LANDMARK, "landmarks?|pois?|amenity|amenities|signs?");
        word(ROOM, "rooms?|units?|spaces?|env|r(a|ä|ae)ume?|pi[eè]ces?");
    }

    /** IMDF's categories for what is solid or has no floor, which other files borrow. */
    private static final Pattern SOLID =
            Pattern.compile("brick|concrete|drywall|glass|wood|vegetation|columns?|pillars?|structure|open ?to ?below");

    private static final Pattern RAILING = Pattern.compile(
            "(?iu)(?<!\\p{L})(railings?|(hand|guard) ?rails?|balustrades?|banisters?|parapets?|fences?|geländer)(?!\\p{L})");

    /** Whether some words speak of something that stops people and can be seen over. */
    public static boolean speaksOfRailing(String words) {
        return RAILING.matcher(words).find();
    }

    private static void word(LayerRole role, String words) {
        WORDS.put(role, Pattern.compile("(?iu)(?<!\\p{L})(" + words + ")(?!\\p{L})"));
    }

    /** The roles that the words of a layer's, a file's or a category's name speak of, the most particular first. */
    public static List<LayerRole> spokenOf(String name) {
        String words = name.replaceAll("(\\p{Ll})(\\p{Lu})", "$1 $2");
        return WORDS.entrySet().stream()
                .filter(entry -> entry.getValue().matcher(words).find())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** What the last word of a name speaks of: a "stair gate" is no stairs, and a "glass door" is a door. */
    private static Optional<LayerRole> ofLastWord(String name) {
        String words = UseNames.words(name);
        return spokenOf(words.substring(words.lastIndexOf(' ') + 1)).stream().findFirst();
    }

    /** Whether a category is that of something solid or without a floor, such as "concrete". A "wood workshop" is not. */
    public static boolean isSolid(String category) {
        return SOLID.matcher(UseNames.words(category)).matches();
    }

    /** What a category says that a feature is. One that ends in a room's use, as "lift lobby" and "roof terrace" do, is a room. */
    public static Optional<LayerRole> ofCategory(String category) {
        String words = UseNames.words(category);
        if (isSolid(category)) {
            return Optional.of(SKIP);
        }
        // "Wall" makes a category a wall's, but "Building services room" is a room all the same.
        List<LayerRole> spoken = spokenOf(category);
        Optional<LayerRole> said = spoken.stream()
                .filter(role -> role != SKIP || spoken.size() == 1)
                .findFirst();
        boolean endsInAUse = ofLastWord(words).isEmpty()
                && UseNames.exactly(words.substring(words.lastIndexOf(' ') + 1)).isPresent();
        return said.map(role -> endsInAUse
                        && role != CORRIDOR
                        && !UseNames.named(words).orElse("").equals(role.use())
                ? ROOM
                : role);
    }

    /** What a room of this role is for; empty if the role does not say. */
    String use() {
        return switch (this) {
            case CORRIDOR -> UseNames.CORRIDOR;
            case STAIRS -> UseNames.STAIRS;
            case LIFT -> UseNames.LIFT;
            default -> "";
        };
    }

    public boolean isSpace() {
        return this == ROOM || this == CORRIDOR || isShaft();
    }

    public boolean isShaft() {
        return this == STAIRS || this == LIFT;
    }
}
