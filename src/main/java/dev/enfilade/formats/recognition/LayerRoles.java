package dev.enfilade.formats.recognition;

import dev.enfilade.formats.importing.LayerRole;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a drawing's layers are likely to hold, by their names. */
public final class LayerRoles {
    private static final Pattern OTHER = Pattern.compile(
            "(?iu)(?<!\\p{L})(dim|furn|fixt|case|equip|eqpm|plumb|elec|grid|axis|axes|roof|ceil|found|slab|beam|head"
                    + "|demo|title|border|defpoints|viewport|sanit|m[oö]bel|mobil|cote|cota|bema|tree|plant|flooring|tile|мебел|размер)");
    /** Words that say what a layer holds only where no other does, since doors have frames and stairs have walls. */
    private static final Pattern OTHER_IF_ALONE = Pattern.compile("(?iu)(?<!\\p{L})(frame|stair)");

    private static final Pattern HATCH = Pattern.compile("(?iu)hatch|patt|schraff");
    private static final Pattern TEXT =
            Pattern.compile("(?iu)te?xt(?!er)|note|anno|label|(?<!\\p{L})(iden|tags?(?!\\p{L}))|name|beschr|текст");
    private static final Pattern WINDOW =
            Pattern.compile("(?iu)glaz|glass|wind|fenster|fen[eê]tr|ventana|finestr|окн|窗");
    private static final Pattern DOOR = Pattern.compile(
            "(?iu)(?<!in|out)door|opening|t(ü|ue)r(en)?\\b|port(es?|as?)(?!\\p{L})|puerta|d[øö]r|deur|двер|门");
    private static final Pattern WALL = Pattern.compile(
            "(?iu)wall|wand|wänd|mauer|\\bmur|pared|parete|cloison|partition|væg|vägg|colu?mn|\\bcols\\b|стен|墙|壁");

    private static final Pattern FURNITURE = Pattern.compile("(?iu)(?<!\\p{L})(furn|m[oö]bel|mobil|мебел)");

    private LayerRoles() {}

    /** Whether a layer is named for furniture, so that its words name no rooms. */
    public static boolean holdsFurniture(String layer) {
        return FURNITURE.matcher(layer).find();
    }

    /** Empty for a name that says nothing. Only the part after an outside drawing's prefix counts. */
    public static Optional<LayerRole> guess(String layer) {
        String name = layer.replaceFirst("(?s).*[$|]", "").replace('_', ' ');
        if (TEXT.matcher(name).find() || OTHER.matcher(name).find()) {
            return Optional.of(LayerRole.LABEL);
        }
        if (DOOR.matcher(name).find()) {
            return Optional.of(LayerRole.DOOR);
        }
        // Hatching may fill walls or anything else, whatever else its layer is named for.
        if (HATCH.matcher(name).find()) {
            return Optional.empty();
        }
        if (WINDOW.matcher(name).find()) {
            return Optional.of(LayerRole.WINDOW);
        }
        return WALL.matcher(name).find()
                ? Optional.of(LayerRole.WALL)
                : Optional.of(LayerRole.LABEL)
                        .filter(other -> OTHER_IF_ALONE.matcher(name).find());
    }
}
