package dev.enfilade.editor.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.editor.Answers;
import dev.enfilade.editor.Desk;
import dev.enfilade.editor.document.Dialogs;
import dev.enfilade.editor.document.Notices;
import dev.enfilade.editor.document.Preferences;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.plan.Plan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SafekeepingTest {
    @TempDir
    Path folder;

    private final Answers answers = new Answers();
    private final Desk desk = new Desk(Plan.EMPTY);
    private FileCommands fileCommands;
    private Path file;

    @BeforeEach
    void openAFile() throws IOException {
        file = Files.writeString(folder.resolve("house.enfilade"), PlanFile.write(Plans.twoRooms()));
        fileCommands = fileCommands(desk);
        fileCommands.open(List.of(file));
    }

    private FileCommands fileCommands(Desk of) {
        return new FileCommands(
                of.session.document(),
                of.session.scheduler(),
                of.session.notices(),
                answers,
                new Preferences(folder),
                folder.resolve("drafts"),
                of.session::open);
    }

    private void answer(String choice) {
        desk.session.notices().waiting().get(0).choices().stream()
                .filter(offer -> offer.name().equals(choice))
                .findFirst()
                .orElseThrow()
                .action()
                .run();
    }

    private List<Notices.Notice> offeredToAnother() {
        Desk other = new Desk(Plan.EMPTY);
        fileCommands(other).offerRecovery();
        return other.session.notices().waiting();
    }

    @Test
    void aDraftIsKeptOnlyWhileThereIsUnsavedWorkAndIsNotOfferedWhileItsEditorRuns() throws IOException {
        desk.click("Landmark", 1, 1);
        fileCommands.keepWatch();
        assertThat(drafts()).singleElement().extracting(Plans::read).isEqualTo(desk.document.plan());
        assertThat(offeredToAnother()).isEmpty();
        fileCommands.save();
        fileCommands.keepWatch();
        assertThat(drafts()).isEmpty();
        assertThat(desk.session.notices().waiting()).isEmpty();
        desk.click("Landmark", 2, 1);
        fileCommands.keepWatch();
        answers.aboutUnsaved.add(Dialogs.Unsaved.DISCARD);
        fileCommands.quit(() -> {});
        assertThat(drafts()).isEmpty();
    }

    private List<Path> drafts() throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("drafts"))) {
            return files.filter(path -> path.toString().endsWith(PlanFile.EXTENSION))
                    .toList();
        }
    }

    @Test
    void anAutosaveThatFailsSaysSoAndTriesAgain() throws IOException {
        Files.writeString(folder.resolve("drafts"), "in the way");
        desk.click("Landmark", 1, 1);
        fileCommands.keepWatch();
        assertThat(desk.session.notices().waiting())
                .singleElement()
                .extracting(Notices.Notice::message)
                .asString()
                .startsWith("Autosave is not working");
        Files.delete(folder.resolve("drafts"));
        fileCommands.keepWatch();
        assertThat(drafts()).hasSize(1);
    }

    @Test
    void aChangeOnDiskIsNoticedAndReloadingCanBeUndone() throws IOException {
        desk.click("Landmark", 1, 1);
        Plan mine = desk.document.plan();
        Files.writeString(file, PlanFile.write(Plans.twoRooms().withTitle("Theirs")));
        fileCommands.keepWatch();
        answer("Reload");
        assertThat(desk.document.plan().title()).isEqualTo("Theirs");
        assertThat(desk.document.isModified()).isFalse();
        desk.document.undo();
        assertThat(desk.document.plan()).isEqualTo(mine);
    }

    @Test
    void savingDoesNotOverwriteAChangeOnDiskUnasked() throws IOException {
        Files.writeString(file, PlanFile.write(Plans.twoRooms().withTitle("Theirs")));
        fileCommands.save();
        assertThat(Plans.read(file).title()).isEqualTo("Theirs");
        answer("Save mine over it");
        assertThat(Plans.read(file)).isEqualTo(Plans.twoRooms());
    }

    @Test
    void aFileThatHasGoneLeavesThePlanUnsaved() throws IOException {
        Files.delete(file);
        fileCommands.keepWatch();
        assertThat(desk.document.isModified()).isTrue();
        answer("Save it again");
        assertThat(Plans.read(file)).isEqualTo(Plans.twoRooms());
    }

    @Test
    void aSaveToAFullDiskKeepsTheOpenPlanAndItsFile() {
        Assumptions.assumeTrue(Files.exists(Path.of("/dev/full")), "this system has no full device");
        desk.click("Landmark", 1, 1);
        answers.chosen = Path.of("/dev/full");
        fileCommands.saveAs();
        assertThat(answers.errors).singleElement().asString().contains("/dev/full: cannot be written", "still open");
        assertThat(desk.document.file()).contains(file);
        assertThat(desk.document.isModified()).isTrue();
    }

    @Test
    void recentFilesOutliveTheEditorAndDamagedPreferencesAreForgotten() throws IOException {
        assertThat(new Preferences(folder).recent()).containsExactly(file);
        Files.writeString(folder.resolve("preferences.properties"), "window=1 2 x\nrecent.0=\\u00");
        assertThat(new Preferences(folder).recent()).isEmpty();
    }

    @Test
    void openingTheOpenFileAgainAfterSavingItShowsWhatWasSaved() {
        desk.click("Landmark", 1, 1);
        Plan mine = desk.document.plan();
        answers.aboutUnsaved.add(Dialogs.Unsaved.SAVE);
        fileCommands.open(List.of(file));
        assertThat(desk.document.plan()).isEqualTo(mine);
    }

    @Test
    void recoveredWorkDoesNotOverwriteAChangeMadeBeforeTheCrash() throws IOException {
        Files.writeString(file, PlanFile.write(Plans.twoRooms().withTitle("Theirs")));
        desk.click("Landmark", 1, 1);
        fileCommands.keepWatch();
        Path draft = drafts().get(0).getParent();
        Path orphan = Files.createDirectory(draft.resolveSibling("crashed"));
        for (String name : List.of("plan.enfilade", "origin.txt")) {
            Files.copy(draft.resolve(name), orphan.resolve(name));
        }
        Files.createFile(orphan.resolve("lock"));
        Desk next = new Desk(Plan.EMPTY);
        FileCommands again = fileCommands(next);
        again.offerRecovery();
        next.session.notices().waiting().get(0).choices().get(0).action().run();
        again.save();
        assertThat(next.document.plan()).isEqualTo(desk.document.plan());
        assertThat(Plans.read(file).title()).isEqualTo("Theirs");
    }
}
