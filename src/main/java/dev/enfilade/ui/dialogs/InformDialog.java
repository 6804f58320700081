package dev.enfilade.ui.dialogs;

import dev.enfilade.editor.inform.InformSetup;
import dev.enfilade.formats.inform.InformCompiler;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.ui.common.FormDialog;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.control.TextField;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** Asks where Inform 7 and an interpreter are. */
public final class InformDialog extends FormDialog {
    private final InformSetup setup;
    private final TextField folder;
    private final TextField interpreter;

    public InformDialog(Window owner, InformSetup setup) {
        super(
                owner,
                "Set up Inform 7",
                "Enfilade can build the story with your own Inform 7 v10.1, and run it in any Glulx interpreter. One that has no window of its own runs beside the source.",
                "Save");
        this.setup = setup;
        folder = line("Inform folder", setup.folder(), "Where the app or the built source tree is");
        interpreter = line("Interpreter", setup.interpreter(), "A command, if Inform's source tree has none");
        browse(
                folder,
                window -> Optional.ofNullable(new DirectoryChooser().showDialog(window))
                        .map(File::toString));
        browse(
                interpreter,
                window -> Optional.ofNullable(new FileChooser().showOpenDialog(window))
                        .map(file -> "\"" + file + "\""));
    }

    @Override
    protected void accept() throws FileException {
        if (!folder.getText().isBlank()) {
            InformCompiler.in(Path.of(folder.getText().strip()));
        }
        setup.set(folder.getText(), interpreter.getText());
    }
}
