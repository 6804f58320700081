package dev.enfilade.editor.session;

import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.areas.DecomposedFloor;
import java.util.Optional;

/** Finds an area again after an edit. Ids will not do, since an edit may renumber a room's areas. */
final class AreaMatcher {
    private AreaMatcher() {}

    /** The area of the same room that now holds an area's node; else whatever area is there now. */
    static Optional<String> of(String id, Analysis before, Analysis after) {
        Area old = before.area(id).orElse(null);
        if (old == null) {
            return Optional.empty();
        }
        String floorId = old.floorId();
        if (floorId == null) {
            return after.area(id)
                    .map(Area::id)
                    .or(() -> before.floorServing(old)
                            .flatMap(after.floors()::find)
                            .map(floor -> floor.layout().areaAt(old.node()).id()));
        }
        DecomposedFloor was = before.floors().get(floorId);
        if (was.floor().outdoors()
                || before.locations().piecesIn(was.floor()).size()
                                + after.floors()
                                        .find(floorId)
                                        .map(now -> after.locations()
                                                .piecesIn(now.floor())
                                                .size())
                                        .orElse(0)
                        > 0) {
            // Anchors and delimiters move borders under the player's feet.
            Optional<Area> there = after.areaAt(was.floor().level(), old.node());
            if (there.isPresent()) {
                return there.map(Area::id);
            }
        }
        Optional<Area> same = after.floors().find(floorId).map(floor -> {
            boolean slid = Math.abs(floor.box().width() - was.box().width())
                            + Math.abs(floor.box().height() - was.box().height())
                    < 1e-4;
            return floor.layout()
                    .areaAt(
                            slid
                                    ? old.node()
                                            .plus(floor.box()
                                                    .centre()
                                                    .minus(was.box().centre()))
                                    : old.node());
        });
        return same.or(() -> after.areaAt(was.floor().level(), old.node())).map(Area::id);
    }
}
