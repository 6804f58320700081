package dev.enfilade.editor.edits;

import dev.enfilade.editor.document.Document;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.WallOpening;
import dev.enfilade.plan.parts.DoorSwing;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.RefusalException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Commands on the selection, each one undo step. Each throws RefusalException, saying why, if it cannot be done. */
public final class SelectionEdits {
    private SelectionEdits() {}

    /** What an undo step calls the selection: {@code room}, or {@code 3 things}. */
    static String subject(Document document) {
        return document.selection()
                .map(element -> Keyword.words(element.kind()))
                .orElse(document.selectedIds().size() + " things");
    }

    private static MoveSet moveSet(Document document) {
        MoveSet moveSet = MoveSet.toMove(document);
        if (moveSet.elements().isEmpty()) {
            throw new RefusalException(
                    document.selectedPlaced().isEmpty()
                            ? "select something on the plan first"
                            : "that is locked; unlock it in the outline");
        }
        return moveSet;
    }

    public static void selectAll(Document document) {
        document.select(document.pickable(Box.EVERYWHERE).stream()
                .map(PlacedElement::id)
                .toList());
    }

    /** Moves the selection a little. A run of nudges is one undo step, and a door on its own keeps to its wall. */
    public static void nudge(Document document, Point step) {
        MoveSet moveSet = moveSet(document);
        Point along = document.selection().orElse(null) instanceof WallOpening opening
                ? OpeningPlacement.wallNear(opening.at(), OpeningPlacement.IN_WALL, document)
                        .map(wall -> WallOpening.seat(wall, opening.at().plus(step), opening.width())
                                .minus(wall.nearest(opening.at())))
                        .orElse(step)
                : step;
        document.editOnward("Nudge " + subject(document), plan -> moveSet.moved(plan, RigidMotion.shift(along)));
    }

    /** Turns the selection counterclockwise about its middle. */
    public static void rotate(Document document, double degrees) {
        MoveSet moveSet = moveSet(document);
        RigidMotion turn = RigidMotion.turn(document.selectionBox().centre(), degrees);
        document.edit("Rotate " + subject(document), plan -> moveSet.moved(plan, turn));
    }

    public static void flip(Document document, boolean leftToRight) {
        MoveSet moveSet = moveSet(document);
        RigidMotion flip = RigidMotion.flip(document.selectionBox().centre(), leftToRight);
        document.edit("Flip " + subject(document), plan -> moveSet.moved(plan, flip));
    }

    /** Changes how each selected door is hung. */
    public static void rehang(Document document, FloorNetwork floorNetwork, UnaryOperator<DoorSwing> change) {
        List<Door> doors = document.selectedPlaced().stream()
                .filter(Door.class::isInstance)
                .map(Door.class::cast)
                .flatMap(door -> Optional.ofNullable(door.swing())
                        .or(() -> floorNetwork.doorways().find(door.id()).map(floorNetwork::swingOf))
                        .map(change)
                        .map(door::withSwing)
                        .stream())
                .toList();
        document.edit("Change swing", plan -> plan.withAll(doors));
    }

    /** Deletes the selection, and the doors, windows and railings that it would leave in no wall. */
    public static void delete(Document document) {
        List<String> gone = Stream.concat(
                        document.selected().stream().filter(element -> !document.isLocked(element)),
                        MoveSet.toMove(document).elements().stream()
                                .filter(element -> element instanceof WallOpening
                                        || element instanceof Wall
                                        || (element instanceof Landmark piece && piece.furniture() != null)))
                .map(Element::id)
                .toList();
        if (gone.isEmpty() && !document.selected().isEmpty()) {
            throw new RefusalException("that is locked; unlock it in the outline");
        }
        document.edit("Delete " + subject(document), plan -> plan.without(gone));
        document.clearSelection();
    }

    public static void rename(Document document, String id, String name) {
        document.plan().find(id).ifPresent(element -> {
            Element renamed = NameEdits.renamed(element, name);
            document.edit("Rename " + Keyword.words(element.kind()), plan -> plan.with(renamed));
        });
    }

    public static void hide(Document document, Collection<String> ids, boolean hidden) {
        document.edit(
                hidden ? "Hide" : "Show",
                plan -> plan.withDrawingSettings(plan.drawingSettings().withHidden(placed(plan, ids), hidden)));
    }

    public static void lock(Document document, Collection<String> ids, boolean locked) {
        document.edit(
                locked ? "Lock" : "Unlock",
                plan -> plan.withDrawingSettings(plan.drawingSettings().withLocked(placed(plan, ids), locked)));
    }

    private static List<String> placed(Plan plan, Collection<String> ids) {
        return ids.stream()
                .filter(id -> plan.find(PlacedElement.class, id).isPresent())
                .toList();
    }
}
