package dev.enfilade.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.editor.session.CrowdModel;
import dev.enfilade.editor.tools.Tool;
import dev.enfilade.plan.Room;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Putting the panes away takes them out of the scene, and the canvas too for a moment. */
class PanesAwayWindowTest extends WindowFixture {
    @Test
    void aCrowdWalksOn() {
        open(Plans.twoRooms().with(Plans.door("d2", 0, 2)));
        CrowdModel crowd = window.session().crowd();
        choose("Simulate");
        await(() -> crowd.seconds() > 0);
        choose("Canvas only");
        double then = crowd.seconds();
        await(() -> crowd.seconds() > then + 2);
        interact(crowd::clear);
    }

    @Test
    void aNameThatIsBeingTypedIsKeptAndEveryToolCanBePicked() {
        open(Plans.twoRooms());
        clickOn(at(2, 1)).type(KeyCode.ENTER).write("Den");
        choose("Canvas only");
        for (Tool tool : window.state().tools.all()) {
            interact(() -> window.pick(tool));
        }
        choose("Canvas only");
        assertThat(plan().all(Room.class).map(Room::name)).contains("Den");
        assertThat(errors).isEmpty();
    }
}
