package dev.enfilade.editor;

import dev.enfilade.drawing.Ink;
import dev.enfilade.drawing.Mark;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.ElementKind;
import java.util.List;
import java.util.Optional;

/** Puts a door in the wall under the pointer. */
final class DoorTool implements Tool {
    private final Document document;
    private Optional<Segment> span = Optional.empty();

    DoorTool(Document document) {
        this.document = document;
    }

    @Override
    public String name() {
        return "Door";
    }

    @Override
    public char key() {
        return 'D';
    }

    @Override
    public String hint() {
        return span.isPresent()
                ? "Click to put a door in this wall."
                : "Point at a room's wall or a delimiter to put a door in it.";
    }

    @Override
    public boolean press(Pointer pointer) {
        move(pointer);
        span.map(found -> found.at(0.5).rounded())
                .ifPresent(at -> document.near(Box.around(at, Door.USUAL_WIDTH / 2)).stream()
                        .filter(Door.class::isInstance)
                        .findFirst()
                        .ifPresentOrElse(
                                there -> document.select(there.id()),
                                () -> document.add(new Door(
                                        document.plan().nextId(ElementKind.DOOR),
                                        document.level(),
                                        "",
                                        at,
                                        Door.USUAL_WIDTH,
                                        Door.State.CLOSED))));
        return span.isPresent();
    }

    @Override
    public void move(Pointer pointer) {
        span = Snap.doorSpan(pointer, document, Door.USUAL_WIDTH);
    }

    @Override
    public boolean cancel() {
        span = Optional.empty();
        return false;
    }

    @Override
    public List<Mark> feedback() {
        return span.stream()
                .<Mark>map(found -> new Mark.Line(List.of(found.from(), found.to()), false, Ink.SELECTION, 0.24))
                .toList();
    }
}
