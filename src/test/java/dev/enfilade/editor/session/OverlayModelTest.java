package dev.enfilade.editor.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.drawing.OverlayState;
import dev.enfilade.drawing.overlays.Overlays;
import dev.enfilade.editor.Desk;
import dev.enfilade.editor.edits.LevelEdits;
import java.util.List;
import org.junit.jupiter.api.Test;

class OverlayModelTest {
    private final Desk desk = new Desk(Plans.twoRooms());
    private final OverlayModel model = new OverlayModel(desk.document, desk.session.live(), desk.session.scheduler());

    private OverlayState state() {
        return new OverlayState(List.of(), 0, model.results(), List.of());
    }

    private int dualVertices() {
        return Overlays.DUAL.valueIn(state(), 0).orElseThrow().vertexSet().size();
    }

    @Test
    void anOverlayIsWorkedOutOnlyWhileItIsOnAndFollowsEdits() {
        assertThat(model.results()).isEmpty();

        model.show(List.of(Overlays.AREAS, Overlays.DUAL));
        int before = dualVertices();
        desk.document.add(Plans.room("r3", "Shed", -3, 0, 0, 4));

        assertThat(dualVertices()).isEqualTo(before + 1);
        assertThat(model.results()).hasSize(1);
        model.show(List.of(Overlays.AREAS));
        assertThat(model.results()).isEmpty();
    }

    @Test
    void anotherLevelHasItsOwnPathwaysAndTheSameGraph() {
        LevelEdits.add(desk.document, 1);
        desk.document.showLevel(0);
        model.show(List.of(Overlays.PATHWAYS, Overlays.DUAL));
        OverlayState below = state();
        assertThat(Overlays.PATHWAYS.valueIn(below, 0).orElseThrow()).isNotEmpty();
        assertThat(Overlays.PATHWAYS.valueIn(below, 1)).isEmpty();

        desk.document.showLevel(1);

        assertThat(Overlays.PATHWAYS.valueIn(state(), 1)).contains(List.of());
        assertThat(Overlays.DUAL.valueIn(state(), 1).orElseThrow())
                .isSameAs(Overlays.DUAL.valueIn(below, 0).orElseThrow());
    }
}
