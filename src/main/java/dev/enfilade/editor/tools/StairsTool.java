package dev.enfilade.editor.tools;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.elements.FlightMarks;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.edits.StairEdits;
import dev.enfilade.editor.edits.StairPlacement;
import dev.enfilade.editor.snap.Snap;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.DoorText;
import dev.enfilade.plan.parts.Flight;
import dev.enfilade.plan.parts.FlightForm;
import dev.enfilade.plan.parts.StairAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Draws stairs, steps, ramps and escalators by dragging from foot to head. A click puts down a comfortable flight, or a lift. */
final class StairsTool implements Tool {
    private static final double SPIRAL_WIDTH = 0.8;
    private static final double LIFT_WIDTH = 1.6;

    /** A drag that is shorter than this many metres is a click. */
    private static final double LEAST_DRAG = 0.25;

    /** What the tool makes. */
    private enum Choice {
        STRAIGHT(
                "Straight",
                Stairs.Type.STAIRS,
                FlightForm.STRAIGHT,
                "Drag from the foot to the head, or click for a flight that fits the room."),
        L(
                "L",
                Stairs.Type.STAIRS,
                FlightForm.L,
                "Drag from the foot up the first flight, and on round the turn to the head. Or click."),
        U(
                "U",
                Stairs.Type.STAIRS,
                FlightForm.U,
                "Drag from the foot up to the landing, across it and back to the head. Or click."),
        SPIRAL(
                "Spiral",
                Stairs.Type.STAIRS,
                FlightForm.SPIRAL,
                "Drag from the post out to the bottom step, with Shift to wind the other way. Or click."),
        STEPS(
                "Steps",
                Stairs.Type.STAIRS,
                FlightForm.STRAIGHT,
                "Drag from the lower floor to the higher, for a few steps within this level."),
        RAMP(
                "Ramp",
                Stairs.Type.RAMP,
                FlightForm.STRAIGHT,
                "Drag from the lower floor to the higher. The inspector can take it up to another level."),
        ESCALATOR(
                "Escalator",
                Stairs.Type.ESCALATOR,
                FlightForm.STRAIGHT,
                "Drag from the foot to the head, or click. It runs up, unless the inspector says down."),
        LIFT(
                "Lift",
                Stairs.Type.LIFT,
                FlightForm.STRAIGHT,
                "Click to place a lift. The inspector sets the levels that it serves.");

        final String title;
        final Stairs.Type type;
        final FlightForm form;
        final String hint;

        Choice(String title, Stairs.Type type, FlightForm form, String hint) {
            this.title = title;
            this.type = type;
            this.form = form;
            this.hint = hint;
        }
    }

    private final Document document;
    private Choice choice = Choice.STRAIGHT;
    private @Nullable Pointer pointer;

    /** Where the pointer has been since it was pressed; empty while it is up. */
    private final List<Point> trail = new ArrayList<>();

    private StairsTool(Document document) {
        this.document = document;
    }

    static Tool of(Document document) {
        return new StairsTool(document);
    }

    @Override
    public ToolLabel label() {
        return new ToolLabel(ElementKind.STAIRS.title(), 'S', MaterialDesignS.STAIRS);
    }

    @Override
    public String hint() {
        return choice.hint + " Tab changes the form.";
    }

    @Override
    public String help() {
        return "Drag from foot to head for stairs, steps, a ramp or an escalator, or click for a lift.";
    }

    @Override
    public List<String> forms() {
        return Stream.of(Choice.values()).map(each -> each.title).toList();
    }

    @Override
    public String form() {
        return choice.title;
    }

    @Override
    public void pickForm(String form) {
        choice = Choice.values()[forms().indexOf(form)];
    }

    @Override
    public boolean press(Pointer pressed) {
        trail.clear();
        trail.add(pressed.at());
        pointer = pressed;
        return true;
    }

    @Override
    public void move(Pointer moved) {
        pointer = moved;
    }

    @Override
    public void drag(Pointer dragged) {
        pointer = dragged;
        if (!trail.isEmpty()) {
            trail.add(dragged.at());
        }
    }

    @Override
    public void release(Pointer released) {
        if (trail.isEmpty()) {
            return;
        }
        drag(released);
        Optional<Stairs> there = under(released);
        Stairs drawn = draft(released);
        cancel();
        there.ifPresentOrElse(stairs -> document.select(stairs.id()), () -> document.add(drawn));
    }

    @Override
    public boolean cancel() {
        boolean underWay = !trail.isEmpty();
        trail.clear();
        pointer = null;
        return underWay;
    }

    private boolean isDrag(Pointer now) {
        return choice != Choice.LIFT
                && trail.stream().anyMatch(point -> point.distance(trail.get(0)) > Math.max(LEAST_DRAG, now.reach()));
    }

    /** The stairs that a click would select, since it would otherwise put a second flight on top of them. */
    private Optional<Stairs> under(Pointer now) {
        return isDrag(now)
                ? Optional.empty()
                : document.shown(Box.around(now.at(), now.reach())).stream()
                        .filter(Stairs.class::isInstance)
                        .map(Stairs.class::cast)
                        .filter(stairs -> stairs.footprint().distance(now.at()) <= now.reach())
                        .findFirst();
    }

    /** What letting go, or clicking, would make. */
    private Stairs draft(Pointer now) {
        boolean dragged = isDrag(now);
        Point start = dragged ? trail.get(0) : now.at();
        Stairs blank = blank(Snap.grid(now.movedTo(start), document).at());
        if (choice == Choice.LIFT) {
            return blank;
        }
        // A press on the wall between two rooms belongs to the one that the drag leans into.
        StairPlacement placement = new StairPlacement(
                document,
                document.level(),
                start.plus(now.at().minus(start).unit().times(LEAST_DRAG)));
        if (!dragged) {
            return placement.fitted(
                    blank,
                    choice == Choice.STRAIGHT ? List.of(FlightForm.values()) : List.of(choice.form),
                    !now.shift());
        }
        FlightSketch sketch = new FlightSketch(blank, trail, placement, now, Math.min(0.1, Snap.step(now, document)));
        return sketch.drawn(choice.form);
    }

    /** Stairs of the chosen kind at a point. All but a lift have a stub of a flight, to be replaced. */
    private Stairs blank(Point at) {
        int level = document.level();
        Plan plan = document.plan();
        double width = choice == Choice.LIFT ? LIFT_WIDTH : choice == Choice.SPIRAL ? SPIRAL_WIDTH : Stairs.USUAL_WIDTH;
        return new Stairs(
                plan.nextId(ElementKind.STAIRS),
                level,
                "",
                at,
                choice == Choice.STEPS || choice == Choice.RAMP ? level : StairEdits.levelAbove(level, plan),
                choice.type,
                width,
                choice == Choice.LIFT ? null : new Flight(List.of(new Point(0, 1)), false),
                choice == Choice.ESCALATOR ? StairAccess.ANY.withTravel(StairAccess.Travel.UP) : StairAccess.ANY,
                DoorText.NONE);
    }

    @Override
    public List<Mark> feedback() {
        Pointer now = pointer;
        if (now == null || under(now).isPresent()) {
            return List.of();
        }
        Stairs draft = draft(now);
        double scale = now.view().scale();
        List<Mark> marks = new ArrayList<>(FlightMarks.of(draft, document.plan(), draft.level(), scale));
        draft.shape()
                .ifPresent(shape -> Stream.of(false, true)
                        .forEach(atHead ->
                                marks.add(new Mark.Fill(shape.steppingRoom(atHead), DrawingStyle.CLEARANCE))));
        marks.add(new Mark.Fill(draft.footprint(), DrawingStyle.SELECTION_FILL));
        marks.add(new Mark.Line(draft.footprint().shell(), true, DrawingStyle.SELECTION, 0));
        marks.addAll(StairEdits.measures(draft, document.plan(), scale));
        return marks;
    }
}
