package dev.enfilade.ui.dialogs;

import dev.enfilade.editor.inform.InformSetup;
import dev.enfilade.formats.inform.InformInstallation;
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
        super(owner, "Set up Inform 7", explanation(setup), "Save");
        this.setup = setup;
        folder = line(
                "Inform folder",
                setup.chosenFolder().orElse(""),
                InformSetup.foundFolder().orElse("Where the app or the built source tree is"));
        interpreter = line("Interpreter", setup.interpreter(), "A command, such as gargoyle or lectrote");
        if (setup.folder().isBlank()) {
            TextField address = row("Get Inform at", new TextField(InformInstallation.DOWNLOADS));
            address.setEditable(false);
        }
        browse(
                folder,
                window -> Optional.ofNullable(new DirectoryChooser().showDialog(window))
                        .map(File::toString));
        browse(
                interpreter,
                window -> Optional.ofNullable(new FileChooser().showOpenDialog(window))
                        .map(file -> "\"" + file + "\""));
    }

    private static String explanation(InformSetup setup) {
        return (setup.folder().isBlank()
                        ? "Building needs Inform 7, and it was not found on this computer. "
                                + InformInstallation.WHAT_TO_INSTALL
                                + " Enfilade finds the app by itself; if you have Inform somewhere else, choose its folder."
                        : "Enfilade builds the story with your own Inform 7 v10.1. Leave the folder empty to have it found.")
                + "\n\nAny Glulx interpreter runs the story. One that has no window of its own runs under the source.";
    }

    @Override
    protected void accept() throws FileException {
        if (!folder.getText().isBlank()) {
            InformInstallation.in(Path.of(folder.getText().strip()));
        }
        setup.set(folder.getText(), interpreter.getText());
    }
}
