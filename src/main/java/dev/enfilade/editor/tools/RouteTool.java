package dev.enfilade.editor.tools;

import dev.enfilade.drawing.Mark;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.session.RouteModel;
import dev.enfilade.editor.snap.Snap;
import dev.enfilade.plan.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Asks for a route: a click at each end, on any levels. The route follows the pointer until the second, and either end can be dragged. */
final class RouteTool implements Tool {
    private sealed interface State {}

    private record Idle() implements State {}

    /** The start is set, and the end follows the pointer. */
    private record Aiming(Spot.At start) implements State {}

    private record Dragging(int end) implements State {}

    private final Document document;
    private final RouteModel routeModel;
    private State state = new Idle();

    RouteTool(Document document, RouteModel routeModel) {
        this.document = document;
        this.routeModel = routeModel;
    }

    @Override
    public ToolLabel label() {
        return new ToolLabel("Route", 'T', MaterialDesignM.MAP_MARKER_PATH);
    }

    @Override
    public String hint() {
        return state instanceof Aiming
                ? "Click where the route ends, on this level or another."
                : "Click where a route starts, or drag an end of the one shown.";
    }

    @Override
    public boolean press(Pointer pointer) {
        List<Spot.At> ends = routeModel.ends();
        OptionalInt held = IntStream.range(0, ends.size())
                .filter(end -> ends.get(end).level() == document.level()
                        && pointer.isOn(ends.get(end).point()))
                .findFirst();
        if (state instanceof Aiming aiming) {
            routeModel.setEnds(List.of(aiming.start, spot(pointer)));
            state = new Dragging(1);
        } else if (ends.size() == 2 && held.isPresent()) {
            state = new Dragging(held.getAsInt());
        } else {
            state = new Aiming(spot(pointer));
            routeModel.setEnds(List.of(spot(pointer)));
        }
        return true;
    }

    @Override
    public void move(Pointer pointer) {
        if (state instanceof Aiming && routeModel.isToNearest()) {
            state = new Idle();
        } else if (state instanceof Aiming aiming && !aiming.start.equals(spot(pointer))) {
            routeModel.setEnds(List.of(aiming.start, spot(pointer)));
        } else if (state instanceof Dragging dragging && routeModel.ends().size() == 2) {
            List<Spot.At> ends = new ArrayList<>(routeModel.ends());
            ends.set(dragging.end, spot(pointer));
            routeModel.setEnds(ends);
        }
    }

    @Override
    public void release(Pointer pointer) {
        boolean clickedStart = state instanceof Aiming aiming && pointer.isOn(aiming.start.point());
        state = clickedStart ? state : new Idle();
    }

    private Spot.At spot(Pointer pointer) {
        return new Spot.At(
                document.level(), Snap.grid(pointer.freed(), document).at());
    }

    @Override
    public boolean cancel() {
        boolean aiming = state instanceof Aiming;
        state = new Idle();
        if (aiming) {
            routeModel.setEnds(List.of());
        }
        return aiming;
    }

    @Override
    public boolean spansLevels() {
        return true;
    }

    @Override
    public List<Mark> feedback() {
        return List.of();
    }
}
