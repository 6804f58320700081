package dev.enfilade.editor;

import dev.enfilade.geometry.Arcs;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Swing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a right click offers for the things under the pointer, beside the commands on the selection. */
public final class Offers {
    public record Offer(String name, Runnable action) {}

    private Offers() {}

    /** Selects what is under the pointer, unless it is among the selection already. */
    public static void select(Pointer pointer, Workspace workspace) {
        String id = Grab.at(pointer, workspace).map(Grab::id).orElse("");
        if (!workspace.document().selectedIds().contains(id)) {
            workspace.document().select(id);
        }
    }

    public static List<Offer> at(Pointer pointer, Workspace workspace) {
        Document document = workspace.document();
        List<Offer> offers = new ArrayList<>();
        if (document.selected().stream().anyMatch(Door.class::isInstance)) {
            offers.add(new Offer("Open to the other side", () -> Arranging.rehang(workspace, Swing::reversed)));
            offers.add(new Offer("Hinge on the other jamb", () -> Arranging.rehang(workspace, Swing::rehung)));
            return offers;
        }
        Optional<Point> corner = CornerEdits.at(pointer, document);
        corner.ifPresent(
                point -> offers.add(new Offer("Remove this corner", () -> CornerEdits.remove(document, point))));
        Course.at(pointer.at(), pointer.reach(), document)
                .filter(course -> corner.isEmpty())
                .ifPresent(course -> offers.add(
                        course.isStraight()
                                ? new Offer("Add a corner here", () -> CornerEdits.add(document, course, pointer))
                                : new Offer(
                                        "Straighten this wall",
                                        () -> document.edit(
                                                "Straighten wall",
                                                plan -> plan.withAll(new Bending(course, document)
                                                        .into(Arcs.over(course.chord(), 0)))))));
        RoomEdits.holeAt(pointer.at(), document)
                .ifPresent(hole -> offers.add(new Offer("Fill this hole", () -> RoomEdits.fillHole(document, hole))));
        if (workspace.analysis().areaAt(document.level(), pointer.at()).isPresent()) {
            offers.add(new Offer(
                    "Play from here",
                    () -> workspace.playtest().startFrom(new Spot.At(document.level(), pointer.at()))));
        }
        return offers;
    }
}
