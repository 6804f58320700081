package dev.enfilade.ui.dialogs;

import dev.enfilade.editor.document.Dialogs;
import dev.enfilade.editor.document.Notices;
import dev.enfilade.editor.document.Preferences;
import dev.enfilade.editor.session.SuggestionModel;
import dev.enfilade.ui.common.FormDialog;
import dev.enfilade.ui.common.WindowContext;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.control.TextField;

/** Asks which files the suggestions take their common sense from, and reads them again whenever Enfilade starts. */
public record KnowledgeSources(
        WindowContext context, SuggestionModel suggestions, Preferences preferences, Dialogs dialogs) {
    private static final String DUMPS = "conceptnet";
    private static final String VECTORS = "vectors";

    public void ask() {
        new FormDialog(
                context.actions().stage(),
                "Sources of common sense",
                "Leave both empty for the starter corpus. A ConceptNet dump, gzipped or not, takes its place; put "
                        + File.pathSeparator
                        + " between several. Word vectors are GloVe's or Numberbatch's text files. They are read in the background, now and whenever Enfilade starts.",
                "Use them") {
            private final TextField dumps =
                    line("ConceptNet", preferences.text(DUMPS).orElse(""), "assertions.csv.gz");
            private final TextField vectors =
                    line("Word vectors", preferences.text(VECTORS).orElse(""), "numberbatch-en.txt.gz");

            {
                Stream.of(dumps, vectors)
                        .forEach(field -> browse(
                                field,
                                owner -> dialogs.chooseFile(
                                                "Choose a source", "Text files", List.of(".csv", ".tsv", ".txt", ".gz"))
                                        .map(Path::toString)));
            }

            @Override
            protected void accept() {
                use(dumps.getText(), vectors.getText(), why -> dialogs.showError("That source cannot be used", why));
            }
        }.show();
    }

    /** Reads the sources that were last chosen, if any were. */
    public void restore() {
        String dumps = preferences.text(DUMPS).orElse("");
        String vectors = preferences.text(VECTORS).orElse("");
        if (!(dumps + vectors).isEmpty()) {
            context.notices()
                    .attempt(() -> use(
                            dumps,
                            vectors,
                            why -> context.actions()
                                    .reply(new Notices.News("The starter corpus is in use. " + why, true))));
        }
    }

    private void use(String dumps, String vectors, Consumer<String> refused) {
        suggestions.use(
                Pattern.compile(File.pathSeparator)
                        .splitAsStream(dumps)
                        .map(String::strip)
                        .filter(name -> !name.isEmpty())
                        .map(Path::of)
                        .toList(),
                Optional.of(vectors.strip()).filter(name -> !name.isEmpty()).map(Path::of),
                () -> {
                    preferences.put(DUMPS, dumps.strip());
                    preferences.put(VECTORS, vectors.strip());
                },
                refused);
    }
}
