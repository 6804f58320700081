package dev.enfilade.drawing;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Plan;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.areas.DecomposedFloor;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** What overlays draw on: the part of a level that is in view, with a list of marks for each of the layers among the plan's own. */
public final class OverlaySheet {
    /** The layers, from the bottom. The marks {@linkplain #on on each floor} lie between the ground and the furniture. */
    public enum Layer {
        /** A picture that is being traced. Walls are drawn thin while there is one. */
        PICTURE,
        /** Faint lines that show where something on another level is. */
        GHOST,
        /** Tints that cover the ground. */
        GROUND,
        /** Lines that run through doors. */
        OVER_WALLS,
        /** What picks out the selection's neighbours. It covers the whole plan, labels too. */
        SPOTLIGHT
    }

    /** Below this many pixels to the metre, skeletons and nodes would only smudge the plan. */
    private static final double DETAIL = 4;

    /** A floor of fewer pixels across than this has no room for overlays. */
    private static final double SMALLEST = 20;

    /** From this many pixels to the metre, there is room between lines for more than the skeleton and the graphs. */
    private static final double CLOSE = 10;

    /** A shape of fewer pixels across than this has all its lines drawn, whatever part of it is in view. */
    private static final double DRAWN_WHOLE = 500;

    private final LevelPicture picture;
    private final Box box;
    private final double scale;
    private final PlanPicture elements;
    private final List<DecomposedFloor> floors;
    private final Map<Layer, List<Mark>> layers = new EnumMap<>(Layer.class);
    private final Map<String, List<Mark>> onFloors = new HashMap<>();
    private final List<Consumer<List<Mark>>> labellers = new ArrayList<>();
    private boolean roomSizes;
    private Predicate<Point> lit = point -> true;

    OverlaySheet(LevelPicture picture, Viewport view) {
        this.picture = picture;
        this.box = view.box().grown(2);
        this.scale = view.scale();
        this.elements = elementsOn(picture.level());
        this.floors = analysis().floorsNear(level(), box).stream()
                .filter(floor -> floor.box().diagonal() * scale >= SMALLEST && !isHidden(floor))
                .toList();
    }

    public Plan plan() {
        return picture.plan();
    }

    /** The whole of the level, of which a part is in view. */
    public LevelPicture picture() {
        return picture;
    }

    /** It may be an edit behind the plan. */
    public Analysis analysis() {
        return picture.analysis();
    }

    public int level() {
        return picture.level();
    }

    public OverlayState state() {
        return picture.overlayState();
    }

    /** The ground in view, with a margin. */
    public Box box() {
        return box;
    }

    /** Pixels to the metre. */
    public double scale() {
        return scale;
    }

    /** Whether the view is close enough for fine lines and small symbols. */
    public boolean isDetailed() {
        return scale >= DETAIL;
    }

    /** Whether it is close enough for the borders of areas, and for the directions of links. */
    public boolean isClose() {
        return scale >= CLOSE;
    }

    /** The ground on which a shape's lines are wanted. Its label keeps clear of them, and must not move with the view if that can be helped. */
    public Box wantedOf(Box shape) {
        return shape.diagonal() * scale < DRAWN_WHOLE ? Box.EVERYWHERE : box;
    }

    /** What a style is drawn with, at the overlays' emphasis. */
    public DrawingStyle styled(DrawingStyle style) {
        return state().emphasis().of(style);
    }

    /** Fades all of the plan but some shapes, which must not overlap. */
    public void fadeAllBut(List<Outline> shapes) {
        // Fills are even-odd, so the shapes' rings are holes in the veil, and their own holes are veiled again.
        List<List<Point>> rings =
                shapes.stream().flatMap(shape -> shape.rings().stream()).toList();
        layer(Layer.SPOTLIGHT).add(new Mark.Fill(new Outline(box.corners(), rings), DrawingStyle.VEIL));
        lit = point -> shapes.stream().anyMatch(shape -> shape.contains(point));
    }

    /** Text is painted last, over any veil, so it has to be faded by its colour. */
    Mark fadedIfUnlit(Mark mark) {
        return mark instanceof Mark.Text text && !lit.test(text.at()) ? text.in(DrawingStyle.FADED_TEXT) : mark;
    }

    /** The floors in view that are neither hidden nor too small to draw on. */
    public List<DecomposedFloor> floors() {
        return floors;
    }

    public boolean isHidden(DecomposedFloor floor) {
        return analysis()
                .plan()
                .drawingSettings()
                .hidden()
                .contains(floor.floor().room().id());
    }

    /** What draws the elements in view. */
    public PlanPicture elements() {
        return elements;
    }

    /** The same for any level. */
    public PlanPicture elementsOn(int level) {
        return new PlanPicture(picture.shown(level, box));
    }

    /** The marks of a layer, to add to. */
    public List<Mark> layer(Layer layer) {
        return layers.computeIfAbsent(layer, same -> new ArrayList<>());
    }

    /** The marks that lie on one of the {@link #floors}, to add to. */
    public List<Mark> on(DecomposedFloor floor) {
        return onFloors.computeIfAbsent(floor.floor().id(), same -> new ArrayList<>());
    }

    /** Has some text added over everything else. The labeller is handed all the marks so far, to keep clear of and to add to. */
    public void label(Consumer<List<Mark>> labeller) {
        labellers.add(labeller);
    }

    /** Has each rectangular room's label give its clear size too. */
    public void labelRoomSizes() {
        roomSizes = true;
    }

    boolean labelsRoomSizes() {
        return roomSizes;
    }

    void addLabels(List<Mark> marks) {
        labellers.forEach(labeller -> labeller.accept(marks));
    }
}
