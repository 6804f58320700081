package dev.enfilade.editor.inspector;

import dev.enfilade.drawing.CanvasDecorations;
import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.PlanPicture;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.edits.CornerEdits;
import dev.enfilade.editor.edits.DragMove;
import dev.enfilade.editor.edits.DragMoves;
import dev.enfilade.editor.edits.RoomEdits;
import dev.enfilade.editor.edits.WallBend;
import dev.enfilade.editor.edits.WallMove;
import dev.enfilade.editor.edits.WallSpan;
import dev.enfilade.editor.snap.Snap;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.CornerChain;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.UnplacedElement;
import dev.enfilade.plan.parts.DelimiterType;
import dev.enfilade.plan.settings.WallSettings;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.repair.RepairedBuilding;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Finds what a press of the Select tool would take hold of. Handles come first. Then each element near the pointer is
 * asked through its {@link ElementEditor}, and the hit of the first rank wins. Corners and walls are found here, for
 * any element that has them.
 */
public final class HitTest {
    /** Walls of fewer pixels than this are too small to be told from their room. */
    private static final double LEAST_WALL = 24;

    /** The sorts of thing that can be hit, smallest first, so that a small thing can be picked on top of a large one. */
    public enum Rank {
        POINT,
        /** A point that an unplaced element names, such as a quest's start. */
        SPOT,
        CORNER,
        CURVE,
        WALL,
        /** The ground that something such as furniture covers. */
        BODY,
        FLOOR
    }

    /** Something under the pointer. Among hits of one rank, the lowest order wins. */
    public record Hit(Rank rank, double order, HitTarget target) {}

    private final Pointer pointer;
    private final Document document;
    private final Analysis analysis;
    private final Optional<Point> corner;

    private HitTest(Pointer pointer, Document document, Analysis analysis) {
        this.pointer = pointer;
        this.document = document;
        this.analysis = analysis;
        this.corner = CornerEdits.at(pointer, document);
    }

    public static Optional<HitTarget> at(Pointer pointer, Document document, Analysis analysis) {
        HitTest test = new HitTest(pointer, document, analysis);
        return test.handle().or(test::element).or(test::hole).or(test::underlay);
    }

    Pointer pointer() {
        return pointer;
    }

    Document document() {
        return document;
    }

    Analysis analysis() {
        return analysis;
    }

    /** The target that selects an element as a whole, and drags it with the rest of the selection. */
    HitTarget whole(PlacedElement element) {
        Supplier<DragMove> move = () -> Optional.of(ElementEditor.of(element))
                .filter(editor -> document.selectedIds().size() == 1)
                .flatMap(editor -> editor.dragAlone(document, analysis))
                .orElseGet(() -> DragMoves.selection(element, pointer.at(), document));
        return new HitTarget(
                element.id(),
                move,
                true,
                "Click to select, with Shift to add; drag to move; double-click to rename; right-click for more.",
                List.of());
    }

    /**
     * The hit on an element that is drawn at a point, if it shows at this scale and no corner is nearer.
     *
     * @param radius within how many metres it is hit, where that is more than the pointer's own reach
     */
    Optional<Hit> atPoint(PointElement element, double radius) {
        Point at = pointer.at();
        double reach =
                corner.map(point -> at.distance(point) + CornerChain.SAME).orElse(Math.max(pointer.reach(), radius));
        double distance = at.distance(element.at());
        return distance <= reach && PlanPicture.shows(element, pointer.view().scale())
                ? Optional.of(new Hit(Rank.POINT, distance, whole(element)))
                : Optional.empty();
    }

    private Optional<HitTarget> handle() {
        Point at = pointer.at();
        Point compass = CanvasDecorations.compass(pointer.view());
        if (at.distance(compass) <= 3.5 * pointer.reach()) {
            return Optional.of(
                    HitTarget.handle(compass, 19, "Drag to turn north.", () -> DragMoves.north(compass, at)));
        }
        return document.selection()
                .filter(this::offersHandles)
                .flatMap(element -> ElementEditor.of(element).handle(this))
                .or(() -> DragMoves.turnHandle(document, pointer.view())
                        .filter(pointer::isOn)
                        .map(point -> HitTarget.handle(
                                point,
                                9,
                                "Drag to rotate, in steps of 15°. Hold Alt for any angle.",
                                () -> DragMoves.turn(point, document))));
    }

    /** An element's own point comes before its handles, which crowd round it when the view is far off. */
    private boolean offersHandles(Element selected) {
        return selected instanceof PlacedElement placed
                && placed.isOn(document.level())
                && !document.isLocked(placed)
                && !(placed instanceof PointElement element && pointer.isOn(element.at()));
    }

    private Optional<HitTarget> element() {
        Stream<Element> candidates = Stream.concat(
                document.pickable(Box.around(pointer.at(), pointer.reach() + 1)).stream(),
                document.plan().all(UnplacedElement.class));
        Stream<Hit> lines = Stream.concat(
                corner.flatMap(this::corner).map(target -> new Hit(Rank.CORNER, 0, widened(target))).stream(),
                wall().map(target -> new Hit(Rank.WALL, 0, widened(target))).stream());
        return Stream.concat(candidates.flatMap(element -> ElementEditor.of(element).hit(this).stream()), lines)
                .min(Comparator.comparing(Hit::rank).thenComparingDouble(Hit::order))
                .map(Hit::target);
    }

    /** Among several selected things, a corner or a wall is only somewhere to hold them all by. */
    private HitTarget widened(HitTarget target) {
        return document.selectedIds().size() > 1
                        && target.id() != null
                        && document.selectedIds().contains(target.id())
                ? whole(document.plan().find(PlacedElement.class, target.id()).orElseThrow())
                : target;
    }

    private Optional<HitTarget> corner(Point corner) {
        return WallSpan.at(pointer.at(), pointer.reach(), document)
                .map(WallSpan::owner)
                .map(nearest -> CornerEdits.spansTo(corner, document).stream()
                        .map(WallSpan::owner)
                        .filter(owner -> !document.isHidden(owner))
                        .min(Comparator.comparing(
                                owner -> !document.selectedIds().contains(owner.id())))
                        .orElse(nearest))
                .map(owner -> new HitTarget(
                        owner.id(),
                        () -> CornerEdits.move(corner, document),
                        false,
                        "Drag to move this corner, in every room that has it. Click it and press Delete to remove it.",
                        new Snap(corner, Snap.Target.CORNER).cue()));
    }

    private Optional<HitTarget> wall() {
        return WallSpan.at(pointer.at(), Math.max(0.7 * pointer.reach(), 0.08), document)
                .or(this::thickWall)
                .map(span -> {
                    boolean boundary = span.owner() instanceof Delimiter line
                            && !line.type().name().equals(DelimiterType.WALL.name());
                    if (boundary
                            || Polylines.length(span.line()) * pointer.view().scale() < LEAST_WALL) {
                        return whole(span.owner());
                    }
                    return new HitTarget(
                            span.owner().id(),
                            () -> span.isStraight()
                                    ? WallMove.of(span, pointer.at(), document)
                                    : WallBend.of(span, pointer.at(), document),
                            false,
                            (span.owner() instanceof Room ? "Click to select this wall, or drag to " : "Drag to ")
                                    + (span.isStraight() ? "move" : "bend")
                                    + " it for the rooms on both sides. Double-click to add a corner.",
                            List.of(span.highlight()));
                });
    }

    /** The edge whose wall the pointer is in, however far from its face. */
    private Optional<WallSpan> thickWall() {
        Point at = pointer.at();
        RepairedBuilding building = analysis.locations().building();
        return building.floorNetwork()
                .floorAt(document.level(), at, WallSettings.THICKEST)
                .filter(floor -> !Outline.of(floor.outline().shell()).contains(at)
                        && building.walls().faceAt(floor.id(), at).body().contains(at))
                .flatMap(floor ->
                        WallSpan.at(at, CornerChain.SAME - floor.walls().clearance(at), document));
    }

    private Optional<HitTarget> hole() {
        return RoomEdits.holeAt(pointer.at(), document)
                .map(hole -> new HitTarget(
                        hole.owner().id(),
                        () -> DragMoves.hole((Room) hole.owner(), hole.line(), pointer.at(), document),
                        false,
                        "Drag to move this hole. Right-click to fill it.",
                        List.of(new Mark.Line(hole.line(), true, DrawingStyle.GRABBED, 0.18))));
    }

    private Optional<HitTarget> underlay() {
        return document.underlay()
                .filter(underlay ->
                        !underlay.locked() && underlay.frame().outline().contains(pointer.at()))
                .map(underlay -> new HitTarget(
                        null,
                        () -> DragMoves.underlay(underlay, pointer.at(), document),
                        false,
                        "Drag to move the picture. Lock it to select by dragging again.",
                        List.of()));
    }
}
