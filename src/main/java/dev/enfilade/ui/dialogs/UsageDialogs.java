package dev.enfilade.ui.dialogs;

import dev.enfilade.editor.document.Dialogs;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Notices;
import dev.enfilade.editor.document.Preferences;
import dev.enfilade.editor.inspector.UsageText;
import dev.enfilade.plan.usage.Activity;
import dev.enfilade.plan.usage.Assertion;
import dev.enfilade.plan.usage.UsageSettings;
import dev.enfilade.text.Keyword;
import dev.enfilade.ui.common.FormDialog;
import dev.enfilade.ui.shell.EditorWindow;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;

/** The dialogs for a plan's schedule and own edges, and for where common sense comes from. */
public final class UsageDialogs {
    private static final String DUMPS = "conceptnet";
    private static final String VECTORS = "vectors";

    private UsageDialogs() {}

    private static TextArea area(String id, String text, String prompt, int rows) {
        TextArea area = new TextArea(text);
        area.setId(id);
        area.setPromptText(prompt);
        area.setPrefRowCount(rows);
        area.setPrefColumnCount(30);
        return area;
    }

    public static void schedule(EditorWindow window) {
        Document document = window.workspace().document();
        TextArea bookings = area(
                "dialog-bookings", UsageText.bookings(document.plan().usage()), "classroom 10:00-11:30 40 lecture", 6);
        TextArea motivations =
                area("dialog-motivations", UsageText.motivations(document.plan().usage()), "eat 12:00-13:30 80%", 3);
        FormDialog dialog =
                new FormDialog(
                        window.stage(),
                        "Schedule",
                        "A booking is a room's name or a label, the hours, how many people, and an activity: "
                                + Keyword.choices(Activity.class)
                                + ". The rooms of a label share its people. A motivation is an activity that some share of the people would rather do, once, in those hours.",
                        "Save") {
                    @Override
                    protected void accept() {
                        List<UsageSettings.Booking> booked = UsageText.readBookings(bookings.getText());
                        List<UsageSettings.Motivation> motives = UsageText.readMotivations(motivations.getText());
                        document.edit(
                                "Change schedule",
                                plan -> plan.withUsage(
                                        plan.usage().withBookings(booked).withMotivations(motives)));
                    }
                };
        dialog.row("Bookings", bookings);
        dialog.row("Motivations", motivations);
        dialog.show();
    }

    public static void edges(EditorWindow window) {
        Document document = window.workspace().document();
        TextArea edges = area("dialog-edges", UsageText.edges(document.plan().usage()), "piano is found in office", 8);
        FormDialog dialog =
                new FormDialog(
                        window.stage(),
                        "Your own common sense",
                        "One edge a line, kept with the plan: “piano is found in office”, “attic is used for sleeping 4”. The number is its weight, which is 9 unless you say. "
                                + "“plant is not found in office” bans an edge.",
                        "Save") {
                    @Override
                    protected void accept() {
                        List<Assertion> read = UsageText.readEdges(edges.getText());
                        document.edit(
                                "Change edges",
                                plan -> plan.withUsage(plan.usage().withAssertions(read)));
                    }
                };
        dialog.row("Edges", edges);
        dialog.show();
    }

    public static void sources(EditorWindow window, Dialogs dialogs) {
        Preferences preferences = window.preferences();
        new FormDialog(
                window.stage(),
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
                use(
                        window,
                        dumps.getText(),
                        vectors.getText(),
                        why -> dialogs.showError("That source cannot be used", why));
            }
        }.show();
    }

    /** Reads the sources that were last chosen, if any were. */
    public static void restoreSources(EditorWindow window) {
        String dumps = window.preferences().text(DUMPS).orElse("");
        String vectors = window.preferences().text(VECTORS).orElse("");
        if (!(dumps + vectors).isEmpty()) {
            window.workspace()
                    .notices()
                    .attempt(() -> use(
                            window,
                            dumps,
                            vectors,
                            why -> window.conversation()
                                    .tell(new Notices.News("The starter corpus is in use. " + why, true))));
        }
    }

    private static void use(EditorWindow window, String dumps, String vectors, Consumer<String> refused) {
        window.workspace()
                .commonSense()
                .use(
                        Pattern.compile(File.pathSeparator)
                                .splitAsStream(dumps)
                                .map(String::strip)
                                .filter(name -> !name.isEmpty())
                                .map(Path::of)
                                .toList(),
                        Optional.of(vectors.strip())
                                .filter(name -> !name.isEmpty())
                                .map(Path::of),
                        () -> {
                            window.preferences().put(DUMPS, dumps.strip());
                            window.preferences().put(VECTORS, vectors.strip());
                        },
                        refused);
    }
}
