package dev.enfilade.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Plans;
import dev.enfilade.editor.Desk;
import dev.enfilade.editor.edits.SelectionEdits;
import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.layout.Furnished;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class FurnishingToolsTest {
    private final Desk desk = new Desk(Plans.twoRooms());
    private final FurnishTool furnish = (FurnishTool) desk.tool("Furnish");
    private final FurnitureTool place = (FurnitureTool) desk.tool("Furniture");

    private List<String> classes() {
        return Furnished.classes(desk.document.plan());
    }

    private Landmark piece(String name) {
        return desk.document
                .plan()
                .all(Landmark.class)
                .filter(piece -> piece.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aPreviewIsTriedAgainPinnedAndKeptAsOneStep() {
        desk.click("Furnish", 8, 2);
        assertThat(desk.document.isPreviewing()).isTrue();
        Point fridge = piece("fridge").at();
        desk.click("Furnish", fridge.x(), fridge.y());
        for (int seed = 2; seed < 6; seed++) {
            furnish.reseed(seed);
            assertThat(piece("fridge").at()).isEqualTo(fridge);
        }
        assertThat(classes()).containsOnlyOnce("fridge", "cooker");
        assertThat(furnish.finish()).isTrue();
        assertThat(desk.document.undoName()).contains("Furnish Kitchen");
        desk.document.undo();
        assertThat(desk.document.plan()).isEqualTo(Plans.twoRooms());
    }

    @Test
    void pinningUnderOnePlanDoesNotRelabelTheRooms() {
        furnish.begin(true);
        furnish.choose(Catalogue.of(Plan.EMPTY).planLabelled("office"));
        Point chair = piece("office chair").at();
        desk.click("Furnish", chair.x(), chair.y());
        furnish.choose(Optional.empty());
        assertThat(classes()).contains("cooker").containsOnlyOnce("office-chair");
    }

    @Test
    void aCancelledPreviewLeavesNothing() {
        furnish.begin(true);
        assertThat(classes()).contains("coat-stand", "cooker");
        furnish.cancel();
        assertThat(desk.document.plan()).isEqualTo(Plans.twoRooms());
        assertThat(desk.document.undoName()).isEmpty();
    }

    @Test
    void aHouseThatCannotFitSaysSo() {
        Desk small = new Desk(Plans.of(Plans.room("r1", "Box", 0, 0, 2, 2)));
        FurnishTool tool = (FurnishTool) small.tool("Furnish");
        tool.begin(true);
        assertThat(tool.report()).containsExactly("Choose what it is for.");
        tool.choose(Catalogue.of(Plan.EMPTY).planLabelled("house"));
        assertThat(tool.report()).containsExactly("Box is too small for a house.");
        assertThat(tool.finish()).isFalse();
    }

    @Test
    void aPieceSnapsToItsWallOrIsRefused() {
        place.choose(Furnished.type("double-bed"));
        desk.click("Furniture", 2.5, 3.2);
        assertThat(piece("double bed").body().orElseThrow().share(0.5, 0).y()).isCloseTo(3.99, within(0.005));
        place.choose(Furnished.type("chair"));
        assertThatThrownBy(() -> desk.click("Furniture", 8, 2)).hasMessageContaining("must stand at");
        place.press(Desk.at(8, 2).freed());
        assertThat(classes()).containsExactly("double-bed", "chair");
    }

    @Test
    void aBlockIsDroppedNearThePointerAndWhatIsOnAPieceGoesWithIt() {
        place.choose(Catalogue.of(Plan.EMPTY).planLabelled("workstation").orElseThrow());
        desk.click("Furniture", 2, 3.5);
        assertThat(classes()).containsExactly("desk", "office-chair", "computer");
        assertThat(piece("desk").at().distance(new Point(2, 3.5))).isLessThan(0.3);
        desk.select();
        Point grip = piece("desk").body().orElseThrow().share(0.1, 0.8);
        desk.drag("Select", grip.x(), grip.y(), grip.x() + 6.5, grip.y() - 3);
        assertThat(piece("desk").body().orElseThrow().share(0.5, 0).y()).isCloseTo(0.01, within(0.005));
        assertThat(piece("desk").body().orElseThrow().distance(piece("computer").at()))
                .isZero();
        SelectionEdits.delete(desk.document);
        assertThat(classes()).containsExactly("office-chair");
    }
}
