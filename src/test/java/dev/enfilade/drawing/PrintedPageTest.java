package dev.enfilade.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Plan;
import java.util.List;
import org.junit.jupiter.api.Test;

class PrintedPageTest {
    private static PrintedPage page(Plan plan) {
        return PrintedPage.of(Narration.of(plan), PrintSettings.USUAL, false).get(0);
    }

    @Test
    void theWallBetweenTwoRoomsIsFilledAndAYardIsNot() {
        PrintedPage page = page(Plans.of(
                Plans.room("r1", "A", 0, 0, 4, 4),
                Plans.room("r2", "B", 4.8, 0, 8, 4),
                Plans.room("r3", "C", 10, 0, 14, 4)));
        List<Outline> walls = page.marks().stream()
                .filter(mark -> mark instanceof Mark.Mass mass && mass.drawingStyle() == DrawingStyle.WALL)
                .flatMap(mark -> ((Mark.Mass) mark).outlines().stream())
                .toList();

        assertThat(walls)
                .anyMatch(wall -> wall.contains(new Point(4.4, 2)))
                .noneMatch(wall -> wall.contains(new Point(9, 2)));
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
