package dev.enfilade.editor;

import dev.enfilade.drawing.LocationPicture;
import dev.enfilade.drawing.Mark;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Claimant;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Marker;
import dev.enfilade.plan.Placed;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Relation;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Selects with a click, and moves corners and whole elements with a drag. */
final class SelectTool implements Tool {
    private sealed interface State {}

    private record Idle(Optional<Point> corner) implements State {}

    private record Pointing(Point pressed, Element element, Moves.Move move) implements State {}

    private record Dragging(Pointing from, Snap snap) implements State {}

    private static final State IDLE = new Idle(Optional.empty());

    private final Workspace workspace;
    private final Document document;
    private State state = IDLE;

    SelectTool(Workspace workspace) {
        this.workspace = workspace;
        this.document = workspace.document();
    }

    @Override
    public String name() {
        return "Select";
    }

    @Override
    public char key() {
        return 'V';
    }

    @Override
    public String hint() {
        return state instanceof Dragging
                ? "Hold Alt not to snap. Escape puts it back."
                : "Click to select; drag a thing or a corner to move it. Drag the paper to pan, and scroll to zoom.";
    }

    @Override
    public boolean press(Pointer pointer) {
        Optional<Pointing> picked = radiusHandle(pointer).or(() -> pick(pointer));
        Optional<String> relation =
                picked.filter(pointing -> !(pointing.element instanceof Room)).isPresent()
                        ? Optional.empty()
                        : relation(pointer);
        Optional<Pointing> found = picked.filter(pointing -> relation.isEmpty());
        // Ground outdoors selects its anchor, and a drag on it pans.
        document.select(relation.or(() -> found.map(pointing -> pointing.element.id()))
                .orElseGet(() -> workspace
                        .analysis()
                        .locations()
                        .at(document.level(), pointer.at())
                        .id()));
        state = found.isPresent() ? found.get() : IDLE;
        return found.isPresent();
    }

    /** The whole of a selected anchor's circle is its handle. */
    private Optional<Pointing> radiusHandle(Pointer pointer) {
        if (!(document.selection().orElse(null) instanceof Claimant owner)
                || owner.level() != document.level()
                || pointer.isOn(owner.at())) {
            return Optional.empty();
        }
        return owner.anchor()
                .filter(anchor -> Math.abs(pointer.at().distance(anchor.at()) - anchor.radius())
                        <= pointer.reach() / (pointer.isOn(Moves.radiusHandle(anchor)) ? 1 : 2))
                .map(anchor -> new Pointing(pointer.at(), owner, Moves.radius(owner, anchor, pointer.at())));
    }

    private Optional<String> relation(Pointer pointer) {
        return document.plan()
                .all(Relation.class)
                .filter(
                        relation -> Segment.along(LocationPicture.curve(
                                        relation, workspace.analysis().locations(), document.level()))
                                .stream()
                                .anyMatch(leg -> leg.distance(pointer.at()) <= pointer.reach() * 0.6))
                .map(Relation::id)
                .findFirst();
    }

    /** The smallest things first: markers, quest starts, corners, lines, and last the smallest room. */
    private Optional<Pointing> pick(Pointer pointer) {
        Point at = pointer.at();
        List<Placed> near = document.near(Box.around(at, pointer.reach() + 1));
        Function<Placed, Pointing> whole = element -> new Pointing(at, element, Moves.whole(element, at, document));
        Optional<Point> corner = corner(pointer);
        Optional<Placed> marker = near.stream()
                .filter(element -> element instanceof Marker each
                        && at.distance(each.at())
                                <= Math.max(
                                        pointer.reach(),
                                        each instanceof Door door && corner.isEmpty()
                                                ? Math.min(0.4, door.width() / 2)
                                                : each instanceof Stairs stairs ? stairs.width() / 2 : 0))
                .min(Comparator.comparingDouble(
                        element -> at.distance(element.points().get(0))));
        return marker.map(whole)
                .or(() -> questStart(pointer))
                .or(() -> corner.map(point -> new Pointing(at, owner(point, near), Moves.corner(point, document))))
                .or(() -> near.stream()
                        .filter(element -> element instanceof Delimiter
                                && Segment.along(element.points()).stream()
                                        .anyMatch(leg -> leg.distance(at) <= pointer.reach()))
                        .findFirst()
                        .map(whole))
                .or(() -> near.stream()
                        .filter(element ->
                                element instanceof Room room && room.outline().contains(at))
                        .min(Comparator.comparingDouble(
                                room -> ((Room) room).outline().area()))
                        .map(whole))
                .or(() -> near.stream()
                        .filter(element ->
                                element instanceof Room room && room.outline().distance(at) <= pointer.reach() / 2)
                        .findFirst()
                        .map(whole));
    }

    private Optional<Pointing> questStart(Pointer pointer) {
        for (Quest quest : document.quests()) {
            if (quest.start() instanceof Spot.At start
                    && start.level() == document.level()
                    && pointer.isOn(start.point())) {
                return Optional.of(new Pointing(pointer.at(), quest, Moves.start(quest, start)));
            }
        }
        return Optional.empty();
    }

    private Optional<Point> corner(Pointer pointer) {
        return document.near(Box.around(pointer.at(), pointer.reach())).stream()
                .filter(element -> !(element instanceof Marker))
                .flatMap(element -> element.points().stream())
                .filter(pointer::isOn)
                .min(Comparator.comparingDouble(pointer.at()::distance));
    }

    private Placed owner(Point corner, List<Placed> near) {
        List<Placed> owners = near.stream()
                .filter(element -> element.points().contains(corner))
                .toList();
        return owners.stream()
                .filter(element -> document.selection().equals(Optional.of(element)))
                .findFirst()
                .orElse(owners.get(0));
    }

    @Override
    public void drag(Pointer pointer) {
        Pointing from = state instanceof Dragging dragging
                ? dragging.from
                : state instanceof Pointing pointing && pointer.at().distance(pointing.pressed) > pointer.reach() / 2
                        ? pointing
                        : null;
        if (from != null) {
            Pointer grip = pointer.movedTo(from.move.grip().plus(pointer.at().minus(from.pressed)));
            Optional<Segment> span = from.element instanceof Door door && !pointer.free()
                    ? Snap.doorSpan(grip, document, door.width())
                    : Optional.empty();
            Snap snap = span.map(found -> new Snap(found.at(0.5).rounded(), Snap.Target.WALL))
                    .orElseGet(() -> Snap.of(grip, document, from.move.moving()));
            boolean moved =
                    !(state instanceof Dragging dragging && dragging.snap.at().equals(snap.at()));
            state = new Dragging(from, snap);
            if (moved) {
                document.preview(plan -> plan.withAll(from.move.to().apply(snap.at())));
            }
        }
    }

    @Override
    public void release(Pointer pointer) {
        if (state instanceof Dragging dragging) {
            document.commit(dragging.from.move.name());
        }
        state = IDLE;
    }

    @Override
    public void move(Pointer pointer) {
        if (state instanceof Idle) {
            state = new Idle(corner(pointer));
        }
    }

    @Override
    public boolean cancel() {
        boolean dragging = state instanceof Dragging;
        state = IDLE;
        if (dragging) {
            document.cancel();
        }
        return dragging;
    }

    @Override
    public boolean inspects() {
        return true;
    }

    @Override
    public List<Mark> feedback() {
        if (state instanceof Idle idle) {
            return idle.corner.stream()
                    .map(corner -> new Snap(corner, Snap.Target.CORNER).cue())
                    .toList();
        }
        return state instanceof Dragging dragging ? List.of(dragging.snap.cue()) : List.of();
    }
}
