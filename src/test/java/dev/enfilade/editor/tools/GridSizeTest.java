package dev.enfilade.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.enfilade.drawing.Viewport;
import dev.enfilade.editor.Desk;
import dev.enfilade.editor.snap.Snap;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.DrawingSettings;
import dev.enfilade.text.RefusalException;
import org.junit.jupiter.api.Test;

class GridSizeTest {
    private static final DrawingSettings MODULE = DrawingSettings.USUAL.withGrid(0.6);

    @Test
    void drawingSnapsToTheGridThatWasSet() {
        Desk desk = new Desk(Plan.EMPTY.withDrawingSettings(MODULE));

        assertThat(Snap.grid(Desk.at(1.0, 3.2), desk.document).at()).isEqualTo(new Point(1.2, 3.0));
    }

    @Test
    void fromAfarOnlySomeOfItsLinesAreDrawn() {
        assertThat(new Viewport(Point.ORIGIN, 200, 800, 600).grid(MODULE)).isEqualTo(0.6);
        assertThat(new Viewport(Point.ORIGIN, 4, 800, 600).grid(MODULE)).isEqualTo(3.0);
    }

    @Test
    void aGridOfNoSizeIsRefused() {
        assertThatThrownBy(() -> MODULE.withGrid(-1)).isInstanceOf(RefusalException.class);
    }
}
