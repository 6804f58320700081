package dev.enfilade.editor.edits;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.edits.OpeningPlacement.WallSpot;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.WallOpening;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.settings.WallSettings;
import dev.enfilade.text.Keyword;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Turns a door, an opening, a window or a piece of wall into another of those. A gap in the picture's wall gives its place and width. */
final class GapEdits {
    /** In metres: how far from a room's edge the middle of a usual wall may be. */
    private static final double IN_WALL = 0.25;

    private static final double NARROWEST = 0.4;

    private GapEdits() {}

    /** The nearest spot on a room's edge, from the room or from within the wall behind it. */
    static Optional<WallSpot> wallAt(Point point, double reach, Document document) {
        double depth = RoomEdits.roomAt(point, document).isPresent()
                ? reach
                : reach + Math.max(IN_WALL, document.plan().walls().outer());
        return OpeningPlacement.seat(point, point, NARROWEST, depth, document)
                .filter(spot -> spot.owner() instanceof Room);
    }

    static Optional<Mend> into(Mend.Kind kind, Point point, double reach, Document document) {
        Optional<WallOpening> there = document.shown(Box.around(point, reach + 5)).stream()
                .filter(WallOpening.class::isInstance)
                .map(WallOpening.class::cast)
                .filter(opening -> opening.at().distance(point) <= opening.width() / 2 + reach + IN_WALL)
                .filter(opening -> span(opening, document).distance(point) <= reach + IN_WALL / 2
                        || ground(opening, document).contains(point))
                .min(Comparator.comparingDouble(
                        opening -> span(opening, document).distance(point)));
        if (there.isPresent()) {
            return there.filter(opening -> kindOf(opening) != kind && !document.isLocked(opening))
                    .map(opening ->
                            new Mend(kind, List.of(ground(opening, document)), () -> replace(opening, kind, document)));
        }
        return kind == Mend.Kind.WALL
                ? solidWall(point, reach, document)
                : wallAt(point, reach, document)
                        .map(wall -> fresh(kind, wall, point, reach, document))
                        .map(opening -> new Mend(
                                kind,
                                List.of(ground(opening, document)),
                                () -> document.add(
                                        opening.placed(document.plan().nextId(opening.kind()), opening.level()))));
    }

    private static Mend.Kind kindOf(WallOpening opening) {
        return opening instanceof Door door ? (door.hasLeaf() ? Mend.Kind.DOOR : Mend.Kind.OPENING) : Mend.Kind.WINDOW;
    }

    private static Segment span(WallOpening opening, Document document) {
        Point half = OpeningPlacement.wallNear(opening.at(), WallSettings.THICKEST, document)
                .map(Segment::direction)
                .orElse(new Point(1, 0))
                .times(opening.width() / 2);
        return new Segment(opening.at().minus(half), opening.at().plus(half));
    }

    private static Outline ground(WallOpening opening, Document document) {
        return OrientedRectangle.along(span(opening, document), 2 * IN_WALL).outline();
    }

    private static WallOpening fresh(Mend.Kind kind, WallSpot wall, Point point, double reach, Document document) {
        Optional<Segment> gap = PictureWalls.gapAt(point, reach, document)
                .map(PictureWalls.Gap::span)
                .filter(span -> Math.abs(span.direction().dot(wall.leg().direction())) > 0.9);
        double wanted =
                gap.map(Segment::length).orElse(kind == Mend.Kind.WINDOW ? Window.USUAL_WIDTH : Door.USUAL_WIDTH);
        double width = Math.max(NARROWEST, Math.rint(100 * Math.min(wanted, wall.length())) / 100);
        Point middle = wall.clearOfCorners(
                        Polylines.along(
                                wall.line(), gap.map(span -> span.at(0.5)).orElse(point)),
                        width)
                .at();
        return made(kind, new Window("", document.level(), middle, width));
    }

    /** An opening of a kind in the place of another, with its name and its text. */
    private static WallOpening made(Mend.Kind kind, WallOpening old) {
        if (kind == Mend.Kind.WINDOW) {
            return old instanceof Door door
                    ? new Window(door.id(), door.level(), door.at(), door.width())
                            .withName(door.name())
                            .withText(door.doorText())
                    : old;
        }
        Door.State state = kind == Mend.Kind.DOOR ? Door.State.CLOSED : Door.State.OPENING;
        return old instanceof Door door
                ? door.withAccess(door.access().withSecret(false)).withState(state)
                : new Door(old.id(), old.level(), old.name(), old.at(), old.width(), state)
                        .withDoorText(((Window) old).text());
    }

    private static void replace(WallOpening old, Mend.Kind kind, Document document) {
        String step = "Change to " + Keyword.words(kind);
        if (kind == Mend.Kind.WALL) {
            document.edit(step, plan -> plan.without(List.of(old.id())));
            return;
        }
        WallOpening made = made(kind, old);
        // An id tells its element's kind.
        PlacedElement fresh =
                made.kind() == old.kind() ? made : made.placed(document.plan().nextId(made.kind()), made.level());
        document.edit(step, plan -> (fresh.id().equals(old.id()) ? plan : plan.without(List.of(old.id()))).with(fresh));
        document.select(fresh.id());
    }

    /** Makes glass, a railing or an open edge solid. */
    private static Optional<Mend> solidWall(Point point, double reach, Document document) {
        return document.pickable(Box.around(point, reach + IN_WALL)).stream()
                .filter(Wall.class::isInstance)
                .map(Wall.class::cast)
                .filter(stretch -> stretch.form() != Wall.Form.SOLID
                        && Polylines.distance(stretch.points(), point) <= reach + IN_WALL)
                .min(Comparator.comparingDouble(stretch -> Polylines.distance(stretch.points(), point)))
                .map(stretch -> new Mend(
                        Mend.Kind.WALL,
                        Polygons.band(stretch.points(), 2 * IN_WALL),
                        () -> document.edit("Change to wall", plan -> plan.with(stretch.withForm(Wall.Form.SOLID)))));
    }
}
