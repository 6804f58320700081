package dev.enfilade.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.editor.diagram.Diagram;
import dev.enfilade.geometry.Point;
import dev.enfilade.ui.panels.DiagramPanel;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class DiagramWindowTest extends WindowFixture {
    private DiagramPanel panel() {
        return window.panels().diagram;
    }

    private Point2D node(int number) {
        Point point = panel().viewport().toScreen(panel().diagram().points().get(number));
        return lookup("#diagram").query().localToScreen(point.x(), point.y());
    }

    private void inspect() {
        clickOn("#workspace-inspect");
        await(() -> panel().diagram().nodes().size() == 2 && panel().viewport().width() > 0);
    }

    @Test
    void theDiagramAndThePlanShareTheSelection() {
        open(Plans.twoRooms());
        inspect();
        interact(() -> window.state().viewport.set(window.state().viewport.get().centredOn(new Point(500, 500))));
        clickOn(node(1));
        assertThat(window.session().document().selectedIds()).containsExactly("r2");
        assertThat(window.state().viewport.get().box().contains(new Point(8.5, 2)))
                .isTrue();
        clickOn(at(5, 1));
        assertThat(panel().lit()).isEqualTo(new Diagram.Lit(Set.of(0), Set.of(0), Set.of(1)));
    }

    @Test
    void itFollowsEditsOnlyWhileItShowsAndKeepsItsPlace() {
        open(Plans.twoRooms());
        assertThat(panel().diagram()).isSameAs(Diagram.EMPTY);
        inspect();
        Point2D start = node(0);
        moveTo(start).press(MouseButton.PRIMARY).moveBy(30, 20).release(MouseButton.PRIMARY);
        assertThat(node(0).distance(start.add(30, 20))).isLessThan(2);
        Point2D panned = node(0);
        interact(() -> window.session().document().add(Plans.room("r3", "Larder", 11, 0, 14, 4)));
        interact(window.session().document()::clearSelection);
        await(() -> panel().diagram().nodes().size() == 3);
        assertThat(node(0)).isEqualTo(panned);
    }
}
