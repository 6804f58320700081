package dev.enfilade.drawing.elements;

import static java.util.Objects.requireNonNull;

import dev.enfilade.drawing.DimensionChain;
import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.LabelPlacement;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Typeface;
import dev.enfilade.drawing.elements.LabelSpace.Obstacle;
import dev.enfilade.drawing.elements.LabelSpace.Weight;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Lazy;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.parts.Furniture;
import dev.enfilade.plan.settings.WallSettings;
import dev.enfilade.space.repair.RoomFloor;
import dev.enfilade.text.LengthUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Writes each room's name and area on a free part of its floor. A label that does not fit is broken into lines, set smaller, turned
 * along the room and stripped of its figures. Only if none of that helps does it lie on a door's swing, and then on furniture. It never
 * lies on a wall. Where it goes does not depend on what is in view.
 */
public final class RoomLabeller {
    /** The sizes of a name, in pixels. */
    private static final List<Double> SIZES = List.of(12.0, 10.0, 8.5, 7.0);

    private static final double SMALLEST = 7;
    private static final int MOST_LINES = 3;

    /** The pixels that are kept clear round a label, for each pixel of its size. */
    private static final double PADDING = 0.3;

    /** A name is not cut short to fewer pixels than this, since it would say nothing. */
    private static final double SHORTEST_STUMP = 44;

    /** One way to set a label. */
    private record Form(List<String> name, List<String> figures, double size, LabelSpace space) {
        double figureSize() {
            return Math.max(SMALLEST, 0.85 * size);
        }

        boolean isBold() {
            return size > SMALLEST;
        }

        double width() {
            return DoubleStream.concat(
                            name.stream().mapToDouble(line -> Typeface.width(line, size, isBold())),
                            figures.stream().mapToDouble(line -> Typeface.width(line, figureSize(), false)))
                    .max()
                    .orElse(0);
        }

        double height() {
            return Typeface.LEADING * (name.size() * size + figures.size() * figureSize());
        }
    }

    private final ElementSheet sheet;
    private final Function<Box, List<PlacedElement>> shown;
    private final Lazy<BoxIndex<Obstacle>> overlaid;
    private final boolean withSizes;
    private final double scale;

    /**
     * The labels of a sheet's rooms.
     *
     * @param shown gives the elements of the level that are near a box, in view or not
     * @param overlayMarks whose symbols and text are kept clear of where there is room
     * @param withSizes whether a rectangular room's label gives its clear size
     */
    public RoomLabeller(
            ElementSheet sheet, Function<Box, List<PlacedElement>> shown, List<Mark> overlayMarks, boolean withSizes) {
        this.sheet = sheet;
        this.shown = shown;
        this.withSizes = withSizes;
        this.scale = sheet.scale();
        this.overlaid = new Lazy<>(() -> new BoxIndex<>(
                Stream.concat(
                                symbolsAndText(overlayMarks)
                                        .map(box -> new Obstacle(Outline.of(box.corners()), Weight.OVERLAY)),
                                symbolsAndText(sheet.layer(ElementSheet.Layer.QUESTS))
                                        .map(box -> new Obstacle(Outline.of(box.corners()), Weight.THING)))
                        .toList(),
                obstacle -> obstacle.outline().box()));
    }

    /** A room's label; none if the room is too small for it at this scale. */
    public List<Mark> of(Room room) {
        if (room.box().diagonal() * scale < LabelPlacement.NARROWEST) {
            return List.of();
        }
        List<RoomFloor> floors =
                sheet.analysis().locations().building().floorNetwork().floorsOf(room.id());
        if (floors.isEmpty()) {
            return List.of();
        }
        RoomFloor floor = Collections.max(
                floors, Comparator.comparingDouble(piece -> piece.walls().area()));
        Lazy<List<Obstacle>> obstacles = new Lazy<>(() -> obstacles(floor));
        List<LabelSpace> spaces = directions(floor)
                .map(along -> new LabelSpace(floor, along, scale, obstacles))
                .toList();
        List<Form> forms = forms(Typeface.oneLine(room.name()), figures(floor, floors), spaces);
        for (Weight least : Weight.values()) {
            for (Form form : forms) {
                // An overlay is no reason to turn a label, or to make it hard to read.
                if (least == Weight.OVERLAY
                        && (form.size < SIZES.get(1) || form.figures.isEmpty() || !form.space.equals(spaces.get(0)))) {
                    continue;
                }
                double padding = 2 * PADDING * form.size;
                Optional<Point> middle = form.space.place(form.width() + padding, form.height() + padding / 2, least);
                if (middle.isPresent()) {
                    return marks(form, middle.get());
                }
            }
        }
        return List.of();
    }

    /** Level, and then along the floor's longest wall. */
    private static Stream<Point> directions(RoomFloor floor) {
        Point longest = Mark.Lettering.readable(
                Collections.max(floor.outline().edges(), Comparator.comparingDouble(Segment::length))
                        .direction());
        return Math.abs(longest.y()) < 0.02
                ? Stream.of(Mark.Lettering.LEVEL)
                : Stream.of(Mark.Lettering.LEVEL, longest);
    }

    private List<String> figures(RoomFloor main, List<RoomFloor> floors) {
        LengthUnit unit = sheet.plan().unit();
        String area = unit.area(
                floors.stream().mapToDouble(floor -> floor.walls().area()).sum());
        if (!withSizes || floors.size() > 1) {
            return List.of(area);
        }
        Point wall = Collections.max(main.outline().edges(), Comparator.comparingDouble(Segment::length))
                .direction();
        OrientedRectangle round = OrientedRectangle.round(
                main.outline().shell(), Math.abs(wall.y()) > Math.abs(wall.x()) ? wall : wall.left());
        // Its sides are then true to a few millimetres.
        boolean rectangular =
                round.width() * round.depth() - main.walls().area() < 0.003 * (round.width() + round.depth());
        return rectangular
                ? List.of(
                        area,
                        DimensionChain.figure(round.width(), unit) + " × " + DimensionChain.figure(round.depth(), unit))
                : List.of(area);
    }

    /** From the best to the worst. */
    private static List<Form> forms(String name, List<String> figures, List<LabelSpace> spaces) {
        Map<Double, List<List<String>>> settings = new HashMap<>();
        double widest = spaces.stream().mapToDouble(LabelSpace::width).max().orElseThrow();
        SIZES.forEach(size -> settings.put(size, settings(name, size, widest)));
        List<Form> forms = new ArrayList<>();
        for (int count = figures.size(); count >= 0; count--) {
            // Small and level is better than large and turned, but the very smallest is worse.
            for (List<Double> sizes : List.of(SIZES.subList(0, SIZES.size() - 1), List.of(SMALLEST))) {
                for (LabelSpace space : spaces) {
                    for (double size : sizes) {
                        for (List<String> lines : requireNonNull(settings.get(size))) {
                            forms.add(new Form(lines, figures.subList(0, count), size, space));
                        }
                    }
                }
            }
        }
        for (LabelSpace space : spaces) {
            if (0.8 * space.width() >= SHORTEST_STUMP && Typeface.width(name, SMALLEST, false) > 0.8 * space.width()) {
                forms.add(new Form(
                        List.of(Typeface.shortened(name, SMALLEST, false, 0.8 * space.width())),
                        List.of(),
                        SMALLEST,
                        space));
            }
        }
        return forms;
    }

    /** A name on one line, and on more, as far as it could fit in some pixels. */
    private static List<List<String>> settings(String name, double size, double widest) {
        double width = Typeface.width(name, size, true);
        if (width > 1.1 * MOST_LINES * widest) {
            return List.of();
        }
        return DoubleStream.of(1, 0.7, 0.45)
                .mapToObj(
                        share -> name.isEmpty() ? List.<String>of() : Typeface.wrapped(name, size, true, share * width))
                .filter(lines -> lines.size() <= MOST_LINES)
                // A room's number is not left on a line of its own while smaller letters might avoid that.
                .filter(lines -> lines.size() < 2
                        || size < SIZES.get(1)
                        || lines.stream().allMatch(line -> line.length() > 2))
                .distinct()
                .toList();
    }

    private List<Obstacle> obstacles(RoomFloor floor) {
        List<Obstacle> found = new ArrayList<>(overlaid.get().near(floor.box()));
        for (PlacedElement element : shown.apply(floor.box().grown(WallSettings.THICKEST))) {
            if (element instanceof Landmark thing && thing.furniture() != null) {
                Outline body = thing.body().orElseThrow().outline();
                if (thing.furniture().mount() == Furniture.Mount.FLAT) {
                    body.edges().forEach(edge -> addLine(edge, 0, Weight.OVERLAY, found));
                } else {
                    found.add(new Obstacle(body, Weight.THING));
                }
            } else if (element instanceof Door door) {
                List<Point> swing = sheet.pointsDrawn(door);
                sheet.analysis()
                        .floorNetwork()
                        .doorways()
                        .find(door.id())
                        .filter(doorway -> !swing.isEmpty())
                        .ifPresent(doorway -> found.add(new Obstacle(
                                OrientedRectangle.round(swing, doorway.near().outward())
                                        .outline(),
                                Weight.DOOR_SWING)));
            } else if (element instanceof Delimiter line) {
                line.edges().forEach(edge -> addLine(edge, sheet.wallThickness(), Weight.WALL, found));
            } else if (!(element instanceof Room || element instanceof Window || element instanceof Wall)) {
                addThing(element, found);
            }
        }
        found.removeIf(obstacle -> !obstacle.outline().box().meets(floor.box()));
        return found;
    }

    private void addThing(PlacedElement element, List<Obstacle> found) {
        List<Mark> marks = sheet.marksOf(element);
        symbolsAndText(marks).forEach(box -> found.add(new Obstacle(Outline.of(box.corners()), Weight.THING)));
        if (element instanceof Stairs stairs) {
            found.add(new Obstacle(stairs.footprint(), Weight.THING));
        } else if (element instanceof Landmark thing) {
            thing.obstacle().ifPresent(outline -> found.add(new Obstacle(outline, Weight.THING)));
        } else {
            for (Mark mark : marks) {
                if (mark instanceof Mark.Line line) {
                    Segment.along(line.points()).forEach(leg -> addLine(leg, 0, Weight.THING, found));
                }
            }
        }
    }

    private void addLine(Segment line, double thickness, Weight weight, List<Obstacle> found) {
        if (line.length() > 0) {
            found.add(new Obstacle(
                    OrientedRectangle.along(line, thickness + 1 / scale).outline(), weight));
        }
    }

    private Stream<Box> symbolsAndText(List<Mark> marks) {
        return marks.stream()
                .filter(mark ->
                        mark instanceof Mark.Symbol || mark instanceof Mark.Text || mark instanceof Mark.Lettering)
                .map(mark -> Mark.extent(List.of(mark), scale));
    }

    private List<Mark> marks(Form form, Point middle) {
        List<Mark> marks = new ArrayList<>();
        Point along = form.space.along();
        double top = form.height() / 2;
        for (int i = 0; i < form.name.size() + form.figures.size(); i++) {
            boolean isName = i < form.name.size();
            double size = isName ? form.size : form.figureSize();
            Mark.Lettering line = new Mark.Lettering(
                    middle.plus(along.left().times((top - Typeface.LEADING * size / 2) / scale)),
                    isName ? form.name.get(i) : form.figures.get(i - form.name.size()),
                    size,
                    isName && form.isBold(),
                    isName ? DrawingStyle.TEXT : DrawingStyle.QUIET_TEXT,
                    along);
            marks.add(0, line.backing(scale));
            marks.add(line);
            top -= Typeface.LEADING * size;
        }
        return marks;
    }
}
