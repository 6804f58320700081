package dev.enfilade.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.editor.document.UserFolders;
import dev.enfilade.text.FaultLog;
import dev.enfilade.text.RefusalException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class FaultDialogTest extends WindowFixture {
    @AfterEach
    void forgetTheLog() {
        FaultLog.keepIn(Optional::empty);
    }

    @Test
    void aFaultThatRecursOnTheJavaFxThreadIsLoggedAndShownOnce() {
        Path log = new UserFolders(home, home.resolve("drafts")).faultLog();
        FaultLog.keepIn(() -> Optional.of(log));
        FaultDialog dialog = new FaultDialog(answers);

        for (int frame = 0; frame < 3; frame++) {
            dialog.uncaughtException(Thread.currentThread(), new IllegalStateException("in layout"));
        }
        dialog.uncaughtException(Thread.currentThread(), new RefusalException("a door needs a wall"));
        settle();

        assertThat(errors).hasSize(2);
        assertThat(errors.get(0)).contains("Something went wrong inside Enfilade", log.toString());
        assertThat(errors.get(1)).contains("A door needs a wall.").doesNotContain(log.toString());
        assertThat(log).content().containsOnlyOnce("in layout").doesNotContain("a door");
    }
}
