package dev.enfilade.editor.edits;

import static java.util.Objects.requireNonNull;

import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.snap.Snap;
import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.furnishing.layout.Furnisher;
import dev.enfilade.furnishing.layout.PlacementPreview;
import dev.enfilade.furnishing.layout.RoomContents;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.text.RefusalException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Picks, moves, pins and clears furniture, and removes the plan's furniture libraries. */
public final class FurnitureEdits {
    /** At fewer pixels to the metre, a click is meant for the room. */
    public static final double PICKABLE = 10;

    private FurnitureEdits() {}

    /** The uppermost piece under the pointer. */
    public static Optional<Landmark> at(Pointer pointer, Document document) {
        return pieces(document.pickable(Box.around(pointer.at(), 0)).stream())
                .filter(piece -> pointer.view().scale() >= PICKABLE
                        && piece.body().orElseThrow().distance(pointer.at()) == 0)
                .max(Comparator.comparing(
                        piece -> requireNonNull(piece.furniture()).mount()));
    }

    private static Stream<Landmark> pieces(Stream<? extends Element> elements) {
        return elements.filter(Landmark.class::isInstance)
                .map(Landmark.class::cast)
                .filter(landmark -> landmark.furniture() != null);
    }

    public static Landmark pinned(Landmark piece, boolean on) {
        return piece.withFurniture(requireNonNull(piece.furniture()).withPinned(on));
    }

    /** Pins the selected pieces, and those in the selected rooms; or unpins them, if all are pinned. */
    public static void togglePins(Document document) {
        List<Landmark> pieces = selected(document);
        boolean on = !pieces.stream()
                .allMatch(piece -> requireNonNull(piece.furniture()).pinned());
        document.edit(
                on ? "Pin furniture" : "Unpin furniture",
                plan -> plan.withAll(
                        pieces.stream().map(piece -> pinned(piece, on)).toList()));
    }

    /** Removes from the selected rooms what furnishing them again would replace. */
    public static void clear(Document document) {
        Set<String> kept = Furnisher.kept(document.plan());
        List<String> gone = selected(document).stream()
                .map(Landmark::id)
                .filter(id -> !kept.contains(id))
                .toList();
        if (gone.isEmpty()) {
            throw new RefusalException("all of that furniture is pinned, or is needed by the game");
        }
        document.edit("Clear furniture", plan -> plan.without(gone));
    }

    private static List<Landmark> selected(Document document) {
        List<Landmark> pieces =
                pieces(MoveSet.toMove(document).elements().stream()).toList();
        if (pieces.isEmpty()) {
            throw new RefusalException("select some furniture first, or a room that has some");
        }
        return pieces;
    }

    /** Drags a piece with what is on it. It snaps to where its rules allow, if that is near, and is then pinned. */
    public static DragMove move(Landmark piece, Document document, Analysis analysis) {
        MoveSet moveSet = MoveSet.toMove(document);
        OrientedRectangle body = piece.body().orElseThrow();
        FurnitureClass type = Catalogue.of(document.plan())
                .classOf(requireNonNull(piece.furniture()))
                .resized(body.width(), body.depth());
        Map<String, Optional<PlacementPreview>> previews = new HashMap<>();
        Function<Point, Optional<PlacementPreview>> previewAt = at -> RoomContents.floorAt(analysis, piece.level(), at)
                .flatMap(floor -> previews.computeIfAbsent(floor.id(), id -> {
                    RoomContents contents = new RoomContents(analysis, floor);
                    return contents.layout(contents.furniture().stream()
                                    .filter(other -> !moveSet.ids().contains(other.id()))
                                    .toList())
                            .map(layout -> new PlacementPreview(layout, type));
                }));
        AtomicReference<Optional<PlacementPreview.Ruling>> ruling = new AtomicReference<>(Optional.empty());
        AtomicReference<Viewport> view = new AtomicReference<>();
        Supplier<Optional<PlacementPreview.Ruling>> latest = () -> requireNonNull(ruling.get());
        return new DragMove(
                "Move " + piece.label(),
                piece.at(),
                pointer -> {
                    view.set(pointer.view());
                    ruling.set(previewAt
                            .apply(pointer.at())
                            .filter(any -> !pointer.free())
                            .map(preview ->
                                    preview.at(pointer.at(), body.ahead().bearing())));
                    return new Snap(
                            latest.get()
                                    .map(made -> made.item().body().centre())
                                    .orElse(pointer.at())
                                    .rounded(),
                            Snap.Target.GRID);
                },
                (plan, to) -> {
                    Optional<PlacementPreview.Ruling> valid =
                            latest.get().filter(made -> made.layout().isPresent());
                    double turn = valid.map(made -> made.item().body().ahead().bearing()
                                    - body.ahead().bearing())
                            .orElse(0.0);
                    Plan moved = moveSet.moved(
                            plan, new RigidMotion(piece.at(), offset -> offset.turned(turn), to.minus(piece.at())));
                    Landmark now = pinned(moved.find(Landmark.class, piece.id()).orElseThrow(), true);
                    return moved.with(valid.flatMap(PlacementPreview.Ruling::layout)
                            .map(layout -> layout.restanding(now))
                            .orElseGet(() -> unheld(now, type, moved)));
                },
                (to, scale) -> latest.get()
                        .map(made -> {
                            List<Mark> marks = previewAt
                                    .apply(to)
                                    .map(preview -> FurnitureMarks.region(preview, made.item()))
                                    .orElseGet(ArrayList::new);
                            marks.addAll(FurnitureMarks.refusal(
                                    made.layout().isPresent() ? "" : made.refusal(), to, requireNonNull(view.get())));
                            return marks;
                        })
                        .orElse(List.of()));
    }

    /** A piece that has been dragged off what it stood on is no longer on it. */
    private static Landmark unheld(Landmark piece, FurnitureClass type, Plan plan) {
        boolean off = plan.find(Landmark.class, piece.traits().within())
                .flatMap(Landmark::body)
                .filter(holder -> holder.distance(piece.at()) > 0)
                .isPresent();
        return off
                ? piece.withTraits(piece.traits().withWithin(null))
                        .withFurniture(PlacementPreview.loose(type, piece.at(), 0)
                                .asLandmark("", 0, null, true)
                                .furniture())
                : piece;
    }

    public static void removeLibraries(Document document) {
        document.edit("Remove furniture libraries", plan -> plan.withLibraries(List.of()));
    }
}
