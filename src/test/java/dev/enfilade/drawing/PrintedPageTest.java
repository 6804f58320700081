package dev.enfilade.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.plan.Plan;
import org.junit.jupiter.api.Test;

class PrintedPageTest {
    private static PrintedPage page(Plan plan) {
        return PrintedPage.of(Narration.of(plan), PrintSettings.USUAL, false).get(0);
    }

    @Test
    void theWallBetweenTwoRoomsIsFilledAndAYardIsNot() {
        PrintedPage page = page(Plans.of(
                Plans.room("r1", "A", 0, 0, 4, 4),
                Plans.room("r2", "B", 4.3, 0, 8, 4),
                Plans.room("r3", "C", 10, 0, 14, 4)));
        assertThat(page.marks())
                .filteredOn(mark -> mark instanceof Mark.Fill fill && fill.drawingStyle() == DrawingStyle.WALL)
                .extracting(
                        mark -> Math.round(100 * ((Mark.Fill) mark).outline().area()))
                .as("the wall of 0.3 by 4 m, in hundredths of a square metre")
                .containsExactly(Math.round(100 * 0.3 * 4));
    }

    @Test
    void aNameTooWideForItsRoomIsSetSmallerAndThenOnTwoLines() {
        PrintedPage page = page(
                Plans.of(Plans.room("r1", "Main Bathroom", 0, 0, 1.4, 4), Plans.room("r2", "Hall", 1.4, 0, 20, 4)));
        assertThat(LabelPlacement.of(
                        page.marks(),
                        page.view(),
                        text -> 0.5 * text.style().size() * text.text().length()))
                .extracting(placed -> placed.text().text())
                .contains("Main", "Bathroom", "Hall");
    }
}
