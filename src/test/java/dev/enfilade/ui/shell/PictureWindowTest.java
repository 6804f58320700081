package dev.enfilade.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.editor.FlatPicture;
import dev.enfilade.editor.document.Doubts;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Window;
import dev.enfilade.ui.dialogs.ImportDialog;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureWindowTest extends WindowFixture {
    @TempDir
    Path folder;

    private void drop(Path file) {
        answers.reviewer =
                (pendingImport, accepted) -> new ImportDialog(window.stage(), pendingImport, accepted).show();
        interact(() -> WindowInput.drop(List.of(file), window));
    }

    private void press(String id) {
        await(() -> lookup(id).tryQuery().filter(button -> !button.isDisabled()).isPresent());
        interact(lookup(id).queryButton()::fire);
    }

    @Test
    void aDroppedPictureBecomesAPlanWhoseScaleAndDoubtsAreAskedAbout() throws IOException {
        drop(FlatPicture.write(folder.resolve("flat.png")));
        press("#import-accept");
        await(() -> plan().all(Room.class).count() == 3);
        assertThat(lookup("#review-scale").queryLabeled().getText()).contains("a typical door is");
        assertThat(lookup("#review-doubt").queryLabeled().getText())
                .startsWith("1 of ")
                .contains("may be a window");
        press("#review-window");
        assertThat(plan().all(Window.class)).hasSize(1);
        assertThat(lookup("#review").query().isVisible()).isTrue();
        press("#review-confirm");
        while (!Doubts.in(plan()).isEmpty()) {
            press("#review-accept");
        }
        assertThat(lookup("#review").query().isVisible()).isFalse();
    }

    @Test
    void aPictureDroppedOnWorkIsAddedToItAsOneStep() throws IOException {
        open(Plans.twoRooms());
        drop(FlatPicture.write(folder.resolve("flat.png")));
        press("#import-add");
        await(() -> plan().all(Room.class).count() == 5);
        interact(window::undo);
        assertThat(plan()).isEqualTo(Plans.twoRooms());
    }

    @Test
    void aPictureThatIsNoPlanSaysSoAndIsTracedByHand() throws IOException {
        Path file = folder.resolve("night.png");
        ImageIO.write(new BufferedImage(400, 200, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
        drop(file);
        await(() -> lookup("#import-failure").queryLabeled().getText().contains("does not look like a floorplan"));
        press("#import-trace");
        await(() -> !plan().isBlank());
        assertThat(window.state().tool.get()).isEqualTo(window.state().tools.scale);
    }
}
