package dev.enfilade.formats.sweethome;

import dev.enfilade.formats.importing.Shaft;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Stairs;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Works out the line up a staircase. The file has only the piece's box and the hole that it cuts in the floor above, as an SVG path in shares of that box.
 * The catalogue's stairs rise from their front to their back, and its spirals turn counterclockwise.
 */
final class Staircase {
    private static final Pattern SPIRAL =
            Pattern.compile("\\b(spiral\\w*|helical|colima[cç]on|wendel\\p{L}*|caracol|chiocciola)\\b");
    private static final Pattern U_SHAPED = Pattern.compile("\\b(u|half turn|switchback|demi tournant)\\b");
    private static final Pattern L_SHAPED = Pattern.compile("\\b(l shaped?|quarter turn|quart tournant)\\b");
    private static final Pattern COMMAND = Pattern.compile("([MLHVAmlhva])([^A-DF-Za-df-z]*)");
    private static final Pattern NUMBER = Pattern.compile("-?(\\d{1,9}\\.?\\d{0,20}|\\.\\d{1,20})");

    /** Degrees that a spiral turns if its hole does not say, and in each straight part of its line. */
    private static final double USUAL_SWEEP = 300;

    private static final double CHORD = 15;

    /** The share of a spiral's radius that its post takes. */
    private static final double POST = 0.1;

    private static final Point MIDDLE = new Point(0.5, 0.5);

    private final Piece piece;
    private final OrientedRectangle body;

    /** The corners of its hole. */
    private final List<Point> hole = new ArrayList<>();

    /** From the start to the end of each arc of its hole. */
    private final List<Segment> arcs = new ArrayList<>();

    private Staircase(Piece piece) throws FileException {
        this.piece = piece;
        this.body = piece.body();
        COMMAND.matcher(piece.element().attribute("staircaseCutOutShape"))
                .results()
                .forEach(command -> follow(
                        command.group(1).charAt(0),
                        NUMBER.matcher(command.group(2))
                                .results()
                                .map(number -> Double.valueOf(number.group()))
                                .toList()));
    }

    static Shaft of(Piece piece, Collection<Integer> levels) throws FileException {
        Staircase staircase = new Staircase(piece);
        if (Math.min(staircase.body.width(), staircase.body.depth()) < 0.1) {
            return Shaft.of(List.of(staircase.body.centre()), Shaft.Shape.PLACES, levels);
        }
        Shaft shaft = staircase.shaft(levels);
        return shaft.withWidth(Math.rint(1000 * shaft.width()) / 1000);
    }

    private void follow(char command, List<Double> numbers) {
        char kind = Character.toUpperCase(command);
        int count = kind == 'A' ? 7 : kind == 'H' || kind == 'V' ? 1 : 2;
        for (int end = count; end <= numbers.size(); end += count) {
            Point last = hole.isEmpty() ? Point.ORIGIN : hole.get(hole.size() - 1);
            Point origin = kind == command ? Point.ORIGIN : last;
            Point next = switch (kind) {
                case 'H' -> new Point(origin.x() + numbers.get(end - 1), last.y());
                case 'V' -> new Point(last.x(), origin.y() + numbers.get(end - 1));
                default -> origin.plus(new Point(numbers.get(end - 2), numbers.get(end - 1)));
            };
            if (kind == 'A') {
                arcs.add(new Segment(last, next));
            }
            hole.add(next);
        }
    }

    private Shaft shaft(Collection<Integer> levels) throws FileException {
        boolean square = Math.max(body.width(), body.depth()) < 1.5 * Math.min(body.width(), body.depth());
        if (piece.mentions(SPIRAL) || (square && !arcs.isEmpty())) {
            return Shaft.of(spiral(), Shaft.Shape.SPIRAL, levels)
                    .withWidth((1 - POST) * Math.min(body.width(), body.depth()) / 2);
        }
        Optional<Point> inside = insideCorner();
        if (inside.isPresent() || piece.mentions(L_SHAPED)) {
            return quarterTurn(inside, levels);
        }
        if (piece.mentions(U_SHAPED) && body.depth() > body.width() / 2) {
            double landing = body.width() / 4 / body.depth();
            return Shaft.of(
                            List.of(
                                    piece.at(0.75, 1),
                                    piece.at(0.75, landing),
                                    piece.at(0.25, landing),
                                    piece.at(0.25, 1)),
                            Shaft.Shape.FLIGHT,
                            levels)
                    .withWidth(body.width() / 2);
        }
        // A model that is much wider than it is deep, and climbs a storey, must climb sideways.
        boolean sideways = levels.size() > 1 && body.width() > 1.5 * body.depth();
        return sideways
                ? Shaft.of(List.of(piece.at(0, 0.5), piece.at(1, 0.5)), Shaft.Shape.EITHER_WAY, levels)
                        .withWidth(body.depth())
                : Shaft.of(List.of(piece.at(0.5, 1), piece.at(0.5, 0)), Shaft.Shape.FLIGHT, levels)
                        .withWidth(body.width());
    }

    /** A spiral's hole is a wedge short of a circle, and the stairs run from one side of the wedge round to the other. */
    private List<Point> spiral() throws FileException {
        double start = -90;
        double sweep = USUAL_SWEEP;
        if (!arcs.isEmpty()) {
            double one = bearingOf(arcs.get(0).from());
            double other = bearingOf(arcs.get(arcs.size() - 1).to());
            double between = (other - one + 720) % 360;
            start = between >= 180 ? one : other;
            sweep = Math.min(360 - 2 * CHORD, Math.max(between, 360 - between));
        }
        int chords = (int) Math.ceil(sweep / CHORD);
        List<Point> line = new ArrayList<>();
        for (int i = 0; i <= chords; i++) {
            Point out = Point.towards(start + sweep * i / chords).times((1 + POST) / 4);
            line.add(piece.at(0.5 + out.x(), 0.5 - out.y()));
        }
        return line;
    }

    private static double bearingOf(Point share) {
        return new Point(share.x() - 0.5, 0.5 - share.y()).bearing();
    }

    /** The one corner of an L-shaped hole that is not on the piece's box. */
    private Optional<Point> insideCorner() {
        List<Point> inside = hole.stream()
                .filter(corner -> Math.max(Math.abs(corner.x() - 0.5), Math.abs(corner.y() - 0.5)) < 0.45)
                .distinct()
                .toList();
        return inside.size() == 1 && hole.stream().distinct().count() == 6
                ? Optional.of(inside.get(0))
                : Optional.empty();
    }

    /** Two flights along the sides of the box that meet opposite the corner that the hole leaves out. */
    private Shaft quarterTurn(Optional<Point> inside, Collection<Integer> levels) throws FileException {
        Point free = Box.around(MIDDLE, 0.5).corners().stream()
                .filter(corner -> inside.isPresent() && hole.stream().allMatch(own -> own.distance(corner) > 0.1))
                .findFirst()
                .orElse(new Point(1, 1));
        double usual = Math.min(Stairs.USUAL_WIDTH, Math.min(body.width(), body.depth()) / 2);
        Point corner = inside.orElse(new Point(usual / body.width(), usual / body.depth()));
        Point landing = corner.part(new Point(1 - free.x(), 1 - free.y()), 0.5);
        double width = 2
                * Math.min(
                        body.width() * Math.abs(corner.x() - landing.x()),
                        body.depth() * Math.abs(corner.y() - landing.y()));
        return Shaft.of(
                        List.of(
                                piece.at(landing.x(), free.y()),
                                piece.at(landing.x(), landing.y()),
                                piece.at(free.x(), landing.y())),
                        Shaft.Shape.EITHER_WAY,
                        levels)
                .withWidth(width);
    }
}
