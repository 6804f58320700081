package dev.enfilade.editor.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.editor.Answers;
import dev.enfilade.editor.document.Dialogs.Unsaved;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Preferences;
import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.editor.inform.InformBuild;
import dev.enfilade.editor.inform.InformSetup;
import dev.enfilade.editor.inform.LastExport;
import dev.enfilade.editor.session.EditorSession;
import dev.enfilade.formats.Formats;
import dev.enfilade.plan.Plan;
import dev.enfilade.space.analysis.GraphKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files are written in the background, so the designer can act before a write has finished. */
class FileCommandsTest {
    @TempDir
    Path folder;

    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private final EditorSession session =
            new EditorSession(new Scheduler(() -> waiting::add, Runnable::run, failure -> {
                throw new AssertionError(failure);
            }));
    private final Document document = session.document();
    private final Answers dialogs = new Answers();
    private final Deque<Unsaved> answers = dialogs.aboutUnsaved;
    private FileCommands fileCommands;
    private final List<String> heard = new ArrayList<>();

    @BeforeEach
    void begin() {
        dialogs.chosen = folder;
        fileCommands = new FileCommands(
                session.document(),
                session.scheduler(),
                session.notices(),
                dialogs,
                new Preferences(folder.resolve("home")),
                folder.resolve("drafts"),
                session::open);
    }

    private void finishWork() {
        while (!waiting.isEmpty()) {
            waiting.remove().run();
        }
    }

    @Test
    void aSaveThatEndsAfterAnotherPlanWasOpenedIsNotThatPlansFile() {
        document.edit("Draw", plan -> Plans.twoRooms());
        answers.add(Unsaved.DISCARD);

        fileCommands.save();
        fileCommands.startNew();
        finishWork();

        assertThat(document.file()).isEmpty();
        assertThat(Plans.read(folder.resolve("Untitled.enfilade"))).isEqualTo(Plans.twoRooms());
    }

    @Test
    void aNewPlanIsAStoryUnlessItIsForWayfinding() {
        fileCommands.startNew();
        assertThat(document.plan().narrationSettings().isStory()).isTrue();
        assertThat(document.isModified()).isFalse();

        fileCommands.startNewForWayfinding();
        assertThat(document.plan()).isEqualTo(Plan.EMPTY);
    }

    @Test
    void anEditMadeWhileSavingToQuitIsAskedAboutToo() {
        document.edit("Draw", plan -> Plans.twoRooms());
        answers.addAll(List.of(Unsaved.SAVE, Unsaved.CANCEL));

        fileCommands.quit(() -> heard.add("closed"));
        document.edit("Rename", plan -> plan.withTitle("Later"));
        finishWork();

        assertThat(answers).isEmpty();
        assertThat(heard).isEmpty();
    }

    @Test
    void quittingWaitsForAnExportWhichHasTheLatestEditThoughTheAnalysisLags() {
        document.edit("Draw", plan -> Plans.twoRooms());
        answers.add(Unsaved.DISCARD);

        InformSetup setup = new InformSetup(new Preferences(folder));
        LastExport lastExport =
                new LastExport(session.document(), session.live(), session.playtest(), session.scheduler(), setup);
        new ExportCommands(
                        session.document(),
                        session.live(),
                        session.playtest(),
                        session.scheduler(),
                        session.notices(),
                        dialogs,
                        lastExport,
                        new InformBuild(session.document(), lastExport, session.scheduler(), setup))
                .export(Formats.INFORM7, GraphKind.AREAS);
        fileCommands.quit(() -> heard.add("closed " + Files.exists(folder.resolve("Untitled.ni"))));
        finishWork();

        assertThat(heard).containsExactly("closed true");
        assertThat(folder.resolve("Untitled.ni")).content().contains("Kitchen-room");
    }

    @Test
    void aFailedSaveIsToldAndLeavesThePlanUnsaved() throws IOException {
        document.edit("Draw", plan -> Plans.twoRooms());
        Files.createDirectory(folder.resolve("Untitled.enfilade"));

        fileCommands.save();
        finishWork();

        assertThat(dialogs.errors).singleElement().asString().startsWith("The plan was not saved");
        assertThat(document.isModified()).isTrue();
    }

    @Test
    void anEditMadeWhileQuittingWaitsIsAskedAbout() {
        fileCommands.quit(() -> heard.add("closed"));
        document.edit("Draw", plan -> Plans.twoRooms());
        finishWork();
        assertThat(heard).isEmpty();
    }
}
