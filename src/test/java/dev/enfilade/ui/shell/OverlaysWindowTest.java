package dev.enfilade.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.drawing.Emphasis;
import dev.enfilade.drawing.Overlay;
import dev.enfilade.drawing.overlays.Overlays;
import dev.enfilade.editor.edits.LevelEdits;
import dev.enfilade.editor.tools.Workspace;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Anchor;
import java.util.Set;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

class OverlaysWindowTest extends WindowFixture {
    private Node legend() {
        return lookup("#legend").query();
    }

    @Test
    void theLegendLiesUnderTheCanvasAndTakesNoRoomWithNothingToSay() {
        open(Plans.twoRooms());
        double bottom = window.canvas().getBoundsInParent().getMaxY();
        assertThat(legend().localToScene(0, 0).getY())
                .isGreaterThanOrEqualTo(window.canvas()
                                .localToScene(0, window.canvas().getHeight())
                                .getY()
                        - 1);
        assertThat(legend().getLayoutBounds().getHeight()).isBetween(12.0, 26.0);
        interact(() -> window.state().zoom(0.9));
        Point before = window.state().viewport.get().toScreen(Point.ORIGIN);

        choose("Skeleton");
        choose("Location graph");

        await(() -> window.state().viewport.get().height() > bottom + 11);
        assertThat(legend().isManaged()).isFalse();
        assertThat(window.state().viewport.get().toScreen(Point.ORIGIN).distance(before))
                .isLessThan(0.01);
    }

    @Test
    void onlyInspectDimsThePlanAndEachWorkspaceHasItsOwnLabelSwitch() {
        open(Plans.twoRooms());
        assertThat(window.state().overlayState.get().emphasis()).isEqualTo(Emphasis.QUIET);

        clickOn("#workspace-inspect").clickOn("#overlay-labels");
        assertThat(window.state().overlayState.get().dimsThePlan()).isTrue();
        assertThat(window.state().overlayState.get().labelled()).isFalse();

        clickOn("#workspace-play");
        assertThat(window.state().overlayState.get().dimsThePlan()).isFalse();
        assertThat(window.state().overlayState.get().labelled()).isTrue();
    }

    @Test
    void placingAnAnchorLeavesTheOverlaysAsTheyWereOnEveryLevel() {
        open(Plans.twoRooms());
        choose("Locations");
        choose("Location graph");
        Set<Overlay> before = Set.copyOf(window.state().overlays);

        clickOn("#tool-anchor");
        assertThat(window.state().overlays).contains(Overlays.LOCATIONS, Overlays.LOCATION_GRAPH);
        clickOn(at(2, 2)).clickOn("#tool-select");
        interact(() -> LevelEdits.add(window.session().document(), 1));

        assertThat(plan().all(Anchor.class)).hasSize(1);
        assertThat(window.state().overlays).containsExactlyInAnyOrderElementsOf(before);
        assertThat(window.state().chosenOverlays(Workspace.DRAW))
                .doesNotContain(Overlays.LOCATIONS, Overlays.LOCATION_GRAPH);
    }
}
