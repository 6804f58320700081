package dev.enfilade.drawing.elements;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Mark.Style;
import dev.enfilade.drawing.Mark.Text;
import dev.enfilade.drawing.PlanPicture;
import dev.enfilade.drawing.Typeface;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.repair.FloorNetwork;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What painters draw on: one level at one scale, with a list of marks for each layer. */
public final class ElementSheet {
    /** The layers, from the bottom. */
    public enum Layer {
        /** Railings, glass and open edges. */
        LIGHT_WALLS,
        /** Solid walls lie under the floors, which trim them. */
        SOLID_WALLS,
        FLOORS,
        RUGS,
        FURNITURE,
        /** Flights that come up from below, which a flight that goes on up may cover. */
        STAIRWELLS,
        /** What hangs on a wall, or stands on other furniture. */
        RAISED_FURNITURE,
        /** Walls that are drawn as lines. */
        WALLS,
        DELIMITERS,
        /** What is cut into the walls. */
        OPENINGS,
        RELATIONS,

        ANCHORS,
        STAIRS,
        LANDMARKS,
        /** Dimensions and notes. */
        ANNOTATIONS,
        PINS,
        QUESTS,
        /** What only helps with editing, and is not printed. */
        AIDS
    }

    /** A caption that would cover more metres than this is left out. */
    static final double WIDEST_CAPTION = 14;

    private final Plan plan;
    private final Analysis analysis;
    private final int level;
    private final Box box;
    private final double scale;
    private final boolean thinWalls;
    private final Map<Layer, List<Mark>> layers = new EnumMap<>(Layer.class);

    /**
     * An empty sheet.
     *
     * @param box the ground in view
     * @param scale in pixels to the metre
     * @param thinWalls whether walls are thin, so that a picture under them shows how well they fit
     */
    public ElementSheet(Plan plan, Analysis analysis, int level, Box box, double scale, boolean thinWalls) {
        this.box = box;
        this.plan = plan;
        this.analysis = analysis;
        this.level = level;
        this.scale = scale;
        this.thinWalls = thinWalls;
    }

    /** Adds the marks of a run of layers to a list, from the bottom. */
    public void copyLayers(Layer lowest, Layer highest, List<Mark> marks) {
        for (Layer layer : EnumSet.range(lowest, highest)) {
            // Filled one by one, walls that overlap would darken each other's smoothed edges.
            marks.addAll(
                    layer == Layer.SOLID_WALLS && !layer(layer).isEmpty()
                            ? List.of(new Mark.Mass(
                                    layer(layer).stream()
                                            .flatMap(mark -> ((Mark.Mass) mark).outlines().stream())
                                            .toList(),
                                    DrawingStyle.WALL))
                            : layer(layer));
        }
    }

    /** The marks that an element would add, from the bottom. This sheet is left as it is. */
    public List<Mark> marksOf(PlacedElement element) {
        ElementSheet spare = new ElementSheet(plan, analysis, level, box, scale, thinWalls);
        ElementPainter.of(element).paint(spare);
        return spare.layers.values().stream().flatMap(List::stream).toList();
    }

    /** The points of the lines that an element is drawn with. */
    public List<Point> pointsDrawn(PlacedElement element) {
        return marksOf(element).stream()
                .flatMap(mark -> mark instanceof Mark.Line line ? line.points().stream() : Stream.<Point>empty())
                .toList();
    }

    Plan plan() {
        return plan;
    }

    /** It may be an edit behind the plan. */
    Analysis analysis() {
        return analysis;
    }

    int level() {
        return level;
    }

    Box box() {
        return box;
    }

    double scale() {
        return scale;
    }

    /** Whether the view is close enough to tell doors and landmarks apart. */
    boolean isDetailed() {
        return scale >= PlanPicture.DETAIL;
    }

    /** Whether walls are drawn only as lines, as they are over a picture or from far off. */
    boolean hasThinWalls() {
        return thinWalls || !isDetailed();
    }

    /** Of a wall that is drawn as a line, such as one that stands free in a room, in metres. */
    double wallThickness() {
        return thinWalls
                ? Math.min(plan.walls().inner(), 3 / scale)
                : plan.walls().inner();
    }

    /** The marks of a layer, to add to. */
    List<Mark> layer(Layer layer) {
        return layers.computeIfAbsent(layer, same -> new ArrayList<>());
    }

    /** Marks something as secret, by an S on a disc some pixels to the right of its point. */
    void markSecret(Point at, double pixels) {
        Point beside = at.plus(new Point(pixels / scale, 0));
        layer(Layer.AIDS)
                .addAll(List.of(
                        new Mark.Symbol(beside, Mark.Glyph.DOT, 6.5, DrawingStyle.SECRET),
                        new Mark.Lettering(beside, "S", 9.5, true, DrawingStyle.FLOOR, Mark.Lettering.LEVEL)));
    }

    /** Shades some ground as dark. */
    void markDark(Outline ground) {
        layer(Layer.AIDS).add(0, new Mark.Fill(ground, DrawingStyle.DARKNESS));
    }

    /** Adds a short text under a point, unless it is blank. */
    static void caption(Point at, String text, DrawingStyle drawingStyle, List<Mark> marks) {
        if (!text.isBlank()) {
            marks.add(new Text(at, brief(text), Style.CAPTION, drawingStyle, WIDEST_CAPTION));
        }
    }

    /** The same for something that stands in a room, whose walls its caption then stays within. */
    void captionInRoom(Point at, String text, DrawingStyle drawingStyle, List<Mark> marks) {
        if (!text.isBlank()) {
            Text caption = new Text(at, brief(text), Style.CAPTION, drawingStyle, WIDEST_CAPTION);
            marks.add(analysis.locations()
                    .building()
                    .floorNetwork()
                    .floorAt(level, at, FloorNetwork.IN_THE_WALL)
                    .map(floor -> caption.inside(floor.walls()))
                    .orElse(caption));
        }
    }

    /** Takes the names off what has been drawn. Notes, dimensions and the UP and DN of flights stay. */
    public void removeNames() {
        Stream.of(Layer.DELIMITERS, Layer.RELATIONS, Layer.ANCHORS, Layer.STAIRS, Layer.LANDMARKS, Layer.PINS)
                .forEach(named -> layer(named).removeIf(Text.class::isInstance));
    }

    /** A text on one line, cut to the length of a caption. */
    static String brief(String text) {
        String line = Typeface.oneLine(text);
        return line.length() > 26 ? line.substring(0, 24).strip() + "…" : line;
    }
}
