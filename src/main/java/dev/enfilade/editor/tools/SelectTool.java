package dev.enfilade.editor.tools;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.edits.CornerEdits;
import dev.enfilade.editor.edits.DragMove;
import dev.enfilade.editor.edits.RoomEdits;
import dev.enfilade.editor.edits.WallSpan;
import dev.enfilade.editor.inspector.HitTarget;
import dev.enfilade.editor.inspector.HitTest;
import dev.enfilade.editor.session.LiveAnalysis;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.plan.Anchorable;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Wall;
import dev.enfilade.space.walls.WallForms;
import dev.enfilade.space.walls.WallRun;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Selects with a click or a box, and moves whatever it takes hold of. */
final class SelectTool implements Tool {
    private sealed interface State {}

    private record Idle(Optional<HitTarget> under) implements State {}

    private record Holding(HitTarget target, DragGesture drag, Set<String> before) implements State {}

    /** A press on bare paper, or anywhere with Shift. It is a click until the pointer leaves it. */
    private record Boxing(Pointer from, @Nullable String clicked, Point to) implements State {
        boolean isBox() {
            return !from.isOn(to);
        }
    }

    private static final State IDLE = new Idle(Optional.empty());

    private final Document document;
    private final LiveAnalysis live;
    private State state = IDLE;
    private boolean naming;

    /** The corner that was last clicked, and the selection that the click made. */
    private Optional<Map.Entry<Point, Element>> picked = Optional.empty();

    SelectTool(Document document, LiveAnalysis live) {
        this.document = document;
        this.live = live;
    }

    @Override
    public ToolLabel label() {
        return new ToolLabel("Select", 'V', MaterialDesignC.CURSOR_DEFAULT_OUTLINE);
    }

    @Override
    public String hint() {
        if (state instanceof Idle idle) {
            return idle.under
                    .map(HitTarget::hint)
                    .orElse(
                            "Click to select, or drag a box. Scroll to zoom; pan with the right button, or with Space held.");
        }
        return state instanceof Boxing
                ? "A box dragged to the right selects what it holds, and to the left all that it touches."
                : ((Holding) state).drag.hint();
    }

    @Override
    public boolean press(Pointer pointer) {
        naming = false;
        picked = Optional.empty();
        HitTarget target = HitTest.at(pointer, document, live.analysis()).orElse(null);
        Supplier<DragMove> move = target == null ? null : target.move();
        if (target == null || move == null || pointer.shift()) {
            // Ground outdoors stands for its anchor.
            state = new Boxing(
                    pointer,
                    target != null
                            ? target.id()
                            : document.plan()
                                    .find(
                                            Anchorable.class,
                                            live.analysis()
                                                    .locations()
                                                    .at(document.level(), pointer.at())
                                                    .id())
                                    .filter(anchor -> !document.isHidden(anchor) && !document.isLocked(anchor))
                                    .map(Anchorable::id)
                                    .orElse(null),
                    pointer.at());
        } else {
            Set<String> before = document.selectedIds();
            if (target.id() != null
                    && !(target.whole() && document.selectedIds().contains(target.id()))) {
                document.select(target.id());
            }
            state = new Holding(target, new DragGesture(document, pointer, move), before);
        }
        return true;
    }

    @Override
    public void drag(Pointer pointer) {
        if (state instanceof Holding holding) {
            holding.drag.follow(pointer);
        } else if (state instanceof Boxing boxing) {
            state = new Boxing(boxing.from, boxing.clicked, pointer.at());
        }
    }

    @Override
    public void release(Pointer pointer) {
        State ended = state;
        state = IDLE;
        if (ended instanceof Holding holding) {
            holding.drag.complete();
            if (!holding.drag.hasBegun() && !holding.target.whole() && holding.target.id() != null) {
                picked = CornerEdits.at(pointer, document)
                        .flatMap(corner -> document.selection()
                                .filter(element -> element instanceof Room || element instanceof Delimiter)
                                .map(element -> Map.entry(corner, element)));
            }
            if (!holding.drag.hasBegun()
                    && !pointer.free()
                    && picked.isEmpty()
                    && !holding.target.whole()
                    && holding.target.id() != null
                    && RoomEdits.holeAt(pointer.at(), document)
                            .filter(hole -> Polylines.distance(hole.line(), pointer.at()) > pointer.reach())
                            .isEmpty()) {
                pickWall(holding.target.id(), pointer.at());
            } else if (!holding.drag.hasBegun() && pointer.free()) {
                document.select(toggled(holding.before, holding.target.id()));
            } else if (!holding.drag.hasBegun() && holding.target.whole() && holding.target.id() != null) {
                document.select(holding.target.id());
            }
        } else if (ended instanceof Boxing boxing) {
            Set<String> kept = boxing.from.shift() ? document.selectedIds() : Set.of();
            document.select(
                    boxing.isBox()
                            ? Stream.concat(kept.stream(), boxed(boxing.from.at(), boxing.to).stream())
                                    .toList()
                            : toggled(kept, boxing.clicked));
        }
    }

    /** The wall is remembered by its middle, which is still nearest to it after its thickness has changed. */
    private void pickWall(String roomId, Point near) {
        WallRun.at(roomId, near, live.analysis().locations().building())
                .ifPresent(wall -> document.selectWall(roomId, wall.middle()));
    }

    private static List<String> toggled(Set<String> ids, @Nullable String id) {
        if (id == null) {
            return List.copyOf(ids);
        }
        return (ids.contains(id)
                        ? ids.stream().filter(other -> !other.equals(id))
                        : Stream.concat(ids.stream(), Stream.of(id)))
                .toList();
    }

    private List<String> boxed(Point from, Point to) {
        Box box = Box.of(from, to);
        return document.pickable(box).stream()
                .filter(element -> box.contains(element.box())
                        || (to.x() < from.x()
                                && element.edges().stream()
                                        .anyMatch(edge -> edge.within(box).isPresent())))
                .map(PlacedElement::id)
                .toList();
    }

    @Override
    public boolean doubleClick(Pointer pointer) {
        state = IDLE;
        HitTarget target = HitTest.at(pointer, document, live.analysis()).orElse(null);
        boolean onShape = target != null
                && document.plan()
                        .find(target.id())
                        .filter(element -> element instanceof Room || element instanceof Delimiter)
                        .isPresent();
        Optional<Point> corner = CornerEdits.at(pointer, document).filter(point -> onShape);
        Optional<WallSpan> wall =
                WallSpan.at(pointer.at(), 0.7 * pointer.reach(), document).filter(span -> onShape);
        corner.ifPresentOrElse(
                point -> CornerEdits.remove(document, point),
                () -> wall.ifPresent(span -> CornerEdits.add(document, span, pointer)));
        naming = corner.isEmpty() && wall.isEmpty() && document.selection().isPresent();
        return true;
    }

    @Override
    public void move(Pointer pointer) {
        if (state instanceof Idle) {
            state = new Idle(HitTest.at(pointer, document, live.analysis()));
        }
    }

    @Override
    public boolean cancel() {
        State abandoned = state;
        state = IDLE;
        naming = false;
        return abandoned instanceof Holding holding ? holding.drag.cancel() : abandoned instanceof Boxing;
    }

    private Optional<Point> pickedCorner() {
        return picked.filter(pick -> document.selection().equals(Optional.of(pick.getValue())))
                .map(Map.Entry::getKey);
    }

    @Override
    public boolean delete() {
        Optional<Point> corner = pickedCorner();
        corner.ifPresent(point -> CornerEdits.remove(document, point));
        Optional<WallRun> wall =
                document.selectedWall(live.analysis().locations().building());
        wall.ifPresent(run -> document.edit(
                "Remove wall",
                plan -> new WallForms(plan, live.analysis().locations().buildingOf(plan))
                        .with(run, Wall.Form.OPEN, 0)));
        return corner.isPresent() || wall.isPresent() || cancel();
    }

    @Override
    public boolean inspects() {
        return state instanceof Idle idle
                && idle.under.map(target -> target.cue().isEmpty()).orElse(true);
    }

    @Override
    public boolean asksForName() {
        return naming;
    }

    @Override
    public List<Mark> feedback() {
        if (state instanceof Boxing boxing) {
            Outline box = Outline.of(Box.of(boxing.from.at(), boxing.to).corners());
            return boxing.isBox()
                    ? List.of(
                            new Mark.Fill(box, DrawingStyle.SELECTION_FILL),
                            new Mark.Line(
                                    box.shell(),
                                    true,
                                    boxing.to.x() < boxing.from.at().x() ? DrawingStyle.AREA_EDGE : DrawingStyle.LINK,
                                    0))
                    : List.of();
        }
        return state instanceof Holding holding
                ? holding.drag.feedback()
                : Stream.concat(
                                ((Idle) state).under.stream().flatMap(target -> target.cue().stream()),
                                pickedCorner().stream()
                                        .map(corner ->
                                                new Mark.Symbol(corner, Mark.Glyph.SQUARE, 6, DrawingStyle.SELECTION)))
                        .toList();
    }
}
