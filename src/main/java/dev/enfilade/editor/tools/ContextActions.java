package dev.enfilade.editor.tools;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.edits.CornerEdits;
import dev.enfilade.editor.edits.RoomEdits;
import dev.enfilade.editor.edits.SelectionEdits;
import dev.enfilade.editor.edits.WallBend;
import dev.enfilade.editor.edits.WallSpan;
import dev.enfilade.editor.session.Workspace;
import dev.enfilade.geometry.Arcs;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.DoorSwing;
import dev.enfilade.plan.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a right click offers for the things under the pointer, beside the commands on the selection. */
public final class ContextActions {
    public record Offer(String name, Runnable action) {}

    private ContextActions() {}

    /** Selects what is under the pointer, unless it is among the selection already. */
    public static void select(Pointer pointer, Workspace workspace) {
        String id = HitTarget.at(pointer, workspace).map(HitTarget::id).orElse("");
        if (!workspace.document().selectedIds().contains(id)) {
            workspace.document().select(id);
        }
    }

    public static List<Offer> at(Pointer pointer, Workspace workspace) {
        Document document = workspace.document();
        List<Offer> offers = new ArrayList<>();
        if (document.selected().stream().anyMatch(Door.class::isInstance)) {
            offers.add(
                    new Offer("Open to the other side", () -> SelectionEdits.rehang(workspace, DoorSwing::reversed)));
            offers.add(new Offer("Hinge on the other jamb", () -> SelectionEdits.rehang(workspace, DoorSwing::rehung)));
            return offers;
        }
        Optional<Point> corner = CornerEdits.at(pointer, document);
        corner.ifPresent(
                point -> offers.add(new Offer("Remove this corner", () -> CornerEdits.remove(document, point))));
        WallSpan.at(pointer.at(), pointer.reach(), document)
                .filter(span -> corner.isEmpty())
                .ifPresent(span -> offers.add(
                        span.isStraight()
                                ? new Offer("Add a corner here", () -> CornerEdits.add(document, span, pointer))
                                : new Offer(
                                        "Straighten this wall",
                                        () -> document.edit(
                                                "Straighten wall",
                                                plan -> plan.withAll(new WallBend(span, document)
                                                        .into(Arcs.over(span.chord(), 0)))))));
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
