package dev.enfilade.ui.shell;

import dev.enfilade.Plans;
import dev.enfilade.editor.Answers;
import dev.enfilade.editor.document.UserFolders;
import dev.enfilade.formats.PlanReader;
import dev.enfilade.text.LengthUnit;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.stage.Stage;
import org.testfx.api.FxToolkit;

/** A program that draws a room in the real window, and then runs until it is killed. */
public final class DoomedEditor {
    private DoomedEditor() {}

    public static void main(String[] arguments) throws Exception {
        Stage stage = FxToolkit.registerPrimaryStage();
        FxToolkit.setupFixture(() -> {
            EditorWindow window = new EditorWindow(
                    stage, new Answers(), new UserFolders(Path.of(arguments[0]), Path.of(arguments[0], "drafts")));
            window.fileCommands()
                    .show(new PlanReader.Opened(Plans.twoRooms(), List.of(), Path.of(arguments[1]), List.of()));
            window.show();
            window.state().tool.set(window.state().tools.room);
            Stream.of("0; 4", "6 x 3")
                    .forEach(typed -> window.state()
                            .tool
                            .get()
                            .answer(typed, window.state().viewport.get(), LengthUnit.METRES));
        });
        System.in.transferTo(OutputStream.nullOutputStream());
        System.exit(0);
    }
}
