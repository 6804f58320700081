package dev.enfilade.formats.sweethome;

import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.XmlElement;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.parts.DoorSwing;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A door or a window of a home. The file does not say which, so that is told by its name where the words are known, and by how high
 * it stands.
 */
record DoorOrWindow(Piece piece) {

    /** Nobody walks through an opening lower than this many metres. */
    private static final double HEADROOM = 1.5;

    /** What is called a door may stand up a step of this height, and anything else only on a threshold. */
    private static final double STEP = 0.45;

    private static final double THRESHOLD = 0.05;

    private static final Pattern WALKED_THROUGH = Pattern.compile("\\b(french|patio|balcony|terrace)\\b");
    private static final Pattern FIXED = Pattern.compile("\\b(fixed|fixe|fija)\\b");
    private static final Pattern SLIDING =
            Pattern.compile("\\b(sliding|slider|pocket|coulissante|corredera|schiebe\\p{L}*)\\b");
    private static final Pattern GARAGE = Pattern.compile("\\b(garage\\p{L}*|garaje|overhead|sectional|roller)\\b");
    private static final Pattern DOUBLE = Pattern.compile("\\b(double|doble|doppel\\p{L}*)\\b");
    private static final Pattern BARE =
            Pattern.compile("(.* )?(frame|doorframe|arch|archway|passage|opening|doorway)s?");

    /** Homes made before there were doors as such have them as furniture with a flag. */
    static boolean isOne(XmlElement piece) {
        return piece.name().equals("doorOrWindow")
                || piece.attribute("doorOrWindow").equals("true");
    }

    boolean isCalled(LayerRole role) {
        return piece.wordings().stream()
                .anyMatch(wording -> LayerRole.spokenOf(wording).contains(role));
    }

    boolean isDoor() throws FileException {
        if (height() <= HEADROOM || piece.mentions(FIXED)) {
            return false;
        }
        if (isCalled(LayerRole.DOOR) || isBare() || piece.mentions(WALKED_THROUGH)) {
            return sill() < STEP;
        }
        return sill() <= THRESHOLD && (!isCalled(LayerRole.WINDOW) || !sashes().isEmpty() || piece.mentions(SLIDING));
    }

    private List<XmlElement> sashes() {
        return piece.element().children("sash");
    }

    /** A "door frame" has no leaf, but a "steel frame door" has. */
    boolean isBare() {
        return sashes().isEmpty()
                && !isCalled(LayerRole.WINDOW)
                && piece.wordings().stream().anyMatch(BARE.asMatchPredicate());
    }

    /** What its name says of leaves that have no arcs in the plan. */
    Optional<DoorSwing.Hinge> form() {
        if (!sashes().isEmpty()) {
            return Optional.empty();
        }
        if (piece.mentions(SLIDING)) {
            return Optional.of(DoorSwing.Hinge.SLIDING);
        }
        if (piece.mentions(GARAGE)) {
            return Optional.of(DoorSwing.Hinge.GARAGE);
        }
        return piece.mentions(DOUBLE) ? Optional.of(DoorSwing.Hinge.DOUBLE) : Optional.empty();
    }

    /** How its sashes are hung. Their angles are in radians, and those below the model's x axis lie in front of it. */
    Optional<DoorSwing> swing() throws FileException {
        if (sashes().isEmpty()) {
            return Optional.empty();
        }
        Set<Boolean> hungLeft = new HashSet<>();
        for (XmlElement sash : sashes()) {
            hungLeft.add((sash.number("xAxis", 0) < 0.5) != piece.isMirrored());
        }
        XmlElement first = sashes().get(0);
        boolean forwards = Math.sin((first.number("startAngle", 0) + first.number("endAngle", -1)) / 2) <= 0;
        DoorSwing.Hinge single = hungLeft.contains(forwards) ? DoorSwing.Hinge.LEFT : DoorSwing.Hinge.RIGHT;
        return Optional.of(new DoorSwing(
                piece.body().ahead().times(forwards ? 1 : -1).bearing(),
                hungLeft.size() > 1 ? DoorSwing.Hinge.DOUBLE : single));
    }

    private double share(String attribute, double absent) throws FileException {
        return piece.element().number(attribute, absent);
    }

    /** Of the hole in the wall, in metres, as are its height and its sill. */
    double width() throws FileException {
        return Math.rint(1000 * piece.unit() * piece.element().number("width") * share("wallWidth", 1)) / 1000;
    }

    double height() throws FileException {
        return piece.metres("height", 200) * share("wallHeight", 1);
    }

    double sill() throws FileException {
        return piece.metres("elevation", 0) + piece.metres("height", 200) * (1 - share("wallTop", 0)) - height();
    }

    /** The middle of its hole in the wall, which is far from its own if it stands open. */
    Point middle() throws FileException {
        return piece.at(
                share("wallLeft", 0) + share("wallWidth", 1) / 2,
                share("wallDistance", 0) + share("wallThickness", 1) / 2);
    }
}
