package dev.enfilade.ui.dialogs;

import dev.enfilade.editor.document.PrintPreview;
import dev.enfilade.editor.storage.FileDialogs;
import dev.enfilade.editor.storage.PendingImport;
import dev.enfilade.formats.Formats;
import dev.enfilade.formats.PlanReader;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ChoiceDialog;
import javafx.scene.layout.Region;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The editor's questions, asked in the platform's dialogs. */
public final class WindowDialogs implements FileDialogs {
    private final Stage owner;
    private final Set<String> errorsShown = new HashSet<>();
    private final DialogPlacement placement;
    private Path folder = Path.of("").toAbsolutePath();

    public WindowDialogs(Stage owner) {
        this.owner = owner;
        this.placement = new DialogPlacement(owner);
    }

    @Override
    public void startIn(Path plansFolder) {
        folder = plansFolder;
    }

    @Override
    public Optional<Path> chooseToOpen() {
        return ask(chooser("Open", floorplans())::showOpenDialog);
    }

    @Override
    public List<Path> chooseFilesToImport() {
        return placement.during(chooser("Import", floorplans())::showOpenMultipleDialog).orElse(List.of()).stream()
                .map(this::remember)
                .toList();
    }

    @Override
    public void review(PendingImport pendingImport, Consumer<PlanReader.Opened> accepted) {
        new ImportDialog(owner, pendingImport, accepted).show();
    }

    private static FileChooser.ExtensionFilter floorplans() {
        return new FileChooser.ExtensionFilter(
                "Floorplans",
                Formats.readableExtensions().stream()
                        .flatMap(extension -> Stream.of("*" + extension, "*" + extension.toUpperCase(Locale.ROOT)))
                        .toList());
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(startFolder());
        return ask(chooser::showDialog);
    }

    @Override
    public Optional<Path> chooseToWrite(String title, String suggestedName, String kind, String ending) {
        String extension = ending.substring(ending.lastIndexOf('.'));
        FileChooser chooser = chooser(title, new FileChooser.ExtensionFilter(kind, "*" + extension));
        chooser.setInitialFileName(suggestedName);
        return ask(chooser::showSaveDialog)
                .flatMap(file -> file.getFileName().toString().contains(".")
                        ? Optional.of(file)
                        : confirmed(file.resolveSibling(file.getFileName() + extension)));
    }

    /** Not every platform adds the extension, and then its chooser has not asked about replacing the longer name. */
    private Optional<Path> confirmed(Path file) {
        boolean free = !Files.exists(file)
                || alert(
                                Alert.AlertType.CONFIRMATION,
                                "Replace “" + file.getFileName() + "”?",
                                "A file of that name is already there.")
                        .showAndWait()
                        .equals(Optional.of(ButtonType.OK));
        return free ? Optional.of(file) : Optional.empty();
    }

    @Override
    public Optional<Path> chooseFile(String title, String kind, List<String> extensions) {
        return ask(chooser(
                title,
                new FileChooser.ExtensionFilter(
                        kind,
                        extensions.stream()
                                .flatMap(extension ->
                                        Stream.of("*" + extension, "*" + extension.toUpperCase(Locale.ROOT)))
                                .toList()))::showOpenDialog);
    }

    @Override
    public Optional<Integer> askForPage(String file, int pages) {
        ChoiceDialog<Integer> dialog =
                new ChoiceDialog<>(1, IntStream.rangeClosed(1, pages).boxed().toList());
        dialog.initOwner(owner);
        dialog.setTitle("Trace a picture");
        dialog.setHeaderText("“" + file + "” has " + pages + " pages.");
        dialog.setContentText("Trace page");
        return dialog.showAndWait();
    }

    @Override
    public boolean askHowToPrint(PrintPreview preview) {
        return new PrintDialog(owner, preview)
                .showAndWait()
                .filter(PrintDialog.EXPORT::equals)
                .isPresent();
    }

    @Override
    public Unsaved askAboutUnsaved(String title) {
        ButtonType save = new ButtonType("Save", ButtonBar.ButtonData.YES);
        ButtonType discard = new ButtonType("Don't save", ButtonBar.ButtonData.NO);
        Alert alert = alert(
                Alert.AlertType.CONFIRMATION,
                "Save the changes to “" + title + "”?",
                "They will be lost if you don't.");
        alert.getButtonTypes().setAll(save, discard, ButtonType.CANCEL);
        ButtonType answer = alert.showAndWait().orElse(ButtonType.CANCEL);
        return answer.equals(save) ? Unsaved.SAVE : answer.equals(discard) ? Unsaved.DISCARD : Unsaved.CANCEL;
    }

    @Override
    public void showError(String heading, String message) {
        if (errorsShown.add(message)) {
            Alert alert = alert(Alert.AlertType.ERROR, heading, message);
            alert.setOnHidden(event -> errorsShown.remove(message));
            alert.show();
        }
    }

    private Alert alert(Alert.AlertType type, String heading, String message) {
        Alert alert = new Alert(type, message);
        alert.initOwner(owner);
        alert.setTitle("Enfilade");
        alert.setHeaderText(heading);
        alert.getDialogPane().setPrefWidth(520);
        alert.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        return alert;
    }

    private FileChooser chooser(String title, FileChooser.ExtensionFilter filter) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(startFolder());
        chooser.getExtensionFilters().addAll(filter, new FileChooser.ExtensionFilter("All files", "*"));
        return chooser;
    }

    private @Nullable File startFolder() {
        return Files.isDirectory(folder) ? folder.toFile() : null;
    }

    private Optional<Path> ask(Function<Window, @Nullable File> chooser) {
        return placement.during(chooser).map(this::remember);
    }

    private Path remember(File file) {
        folder = Objects.requireNonNullElse(file.toPath().getParent(), folder);
        return file.toPath();
    }
}
