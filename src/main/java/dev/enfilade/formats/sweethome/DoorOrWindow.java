package dev.enfilade.formats.sweethome;

import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.XmlElement;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.usage.UseNames;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A door or a window of a home. The file does not say which, so that is told by its name where the words are known, and by how high
 * it stands.
 *
 * @param unit the metres in one of the file's units
 */
record DoorOrWindow(XmlElement piece, double unit) {

    /** Nobody walks through an opening lower than this many metres. */
    private static final double HEADROOM = 1.5;

    /** What is called a door may stand up a step of this height, and anything else only on a threshold. */
    private static final double STEP = 0.45;

    private static final double THRESHOLD = 0.05;

    private static final Pattern WALKED_THROUGH = Pattern.compile("\\b(french|patio|balcony|terrace)\\b");
    private static final Pattern FIXED = Pattern.compile("\\b(fixed|fixe|fija)\\b");
    private static final Pattern SLIDING =
            Pattern.compile("\\b(sliding|slider|pocket|coulissante|corredera|schiebe\\p{L}*)\\b");
    private static final Pattern BARE =
            Pattern.compile("(.* )?(frame|doorframe|arch|archway|passage|opening|doorway)s?");

    /** Homes made before there were doors as such have them as furniture with a flag. */
    static boolean isOne(XmlElement piece) {
        return piece.name().equals("doorOrWindow")
                || piece.attribute("doorOrWindow").equals("true");
    }

    String name() {
        return piece.attribute("name");
    }

    /** Its name is in the user's language, but its id in the catalogue is in English: {@code eTeks#doorFrame}. */
    private List<String> wordings() {
        return List.of(
                UseNames.words(name()),
                UseNames.words(piece.attribute("catalogId").replaceFirst(".*#", "")));
    }

    private boolean mentions(Pattern words) {
        return wordings().stream().anyMatch(wording -> words.matcher(wording).find());
    }

    boolean isCalled(LayerRole role) {
        return wordings().stream()
                .anyMatch(wording -> LayerRole.spokenOf(wording).contains(role));
    }

    boolean isDoor() throws FileException {
        double height = unit * piece.number("height", 200);
        double sill = unit * piece.number("elevation", 0);
        if (height <= HEADROOM || mentions(FIXED)) {
            return false;
        }
        if (isCalled(LayerRole.DOOR) || isBare() || mentions(WALKED_THROUGH)) {
            return sill < STEP;
        }
        return sill <= THRESHOLD && (!isCalled(LayerRole.WINDOW) || hasLeaf() || slides());
    }

    private boolean hasLeaf() {
        return !piece.children("sash").isEmpty();
    }

    /** A "door frame" has no leaf, but a "steel frame door" has. */
    boolean isBare() {
        return !hasLeaf() && !isCalled(LayerRole.WINDOW) && wordings().stream().anyMatch(BARE.asMatchPredicate());
    }

    boolean slides() {
        return !hasLeaf() && mentions(SLIDING);
    }

    /** Of the hole in the wall, in metres. */
    double width() throws FileException {
        return Math.rint(1000 * unit * piece.number("width") * piece.number("wallWidth", 1)) / 1000;
    }

    /** From the middle of the piece to that of its hole in the wall, which is far if it stands open. */
    Point offset() throws FileException {
        double along = piece.number("wallLeft", 0) + piece.number("wallWidth", 1) / 2 - 0.5;
        double through = piece.number("wallDistance", 0) + piece.number("wallThickness", 1) / 2 - 0.5;
        return new Point(
                        unit
                                * piece.number("width")
                                * (piece.attribute("modelMirrored").equals("true") ? -along : along),
                        -unit * piece.number("depth") * through)
                .turned(-Math.toDegrees(piece.number("angle", 0)));
    }
}
