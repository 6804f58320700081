package dev.enfilade.editor.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.enfilade.Plans;
import dev.enfilade.Run;
import dev.enfilade.editor.Answers;
import dev.enfilade.editor.Desk;
import dev.enfilade.editor.document.Notices;
import dev.enfilade.editor.document.Preferences;
import dev.enfilade.editor.inform.AuthorsCode;
import dev.enfilade.editor.inform.DifferingLines;
import dev.enfilade.editor.inform.Finding;
import dev.enfilade.editor.inform.IfidKeeper;
import dev.enfilade.editor.inform.InformBuild;
import dev.enfilade.editor.inform.InformSetup;
import dev.enfilade.editor.inform.LastExport;
import dev.enfilade.editor.session.EditorSession;
import dev.enfilade.formats.Formats;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.formats.inform.AuthorsPart;
import dev.enfilade.formats.inform.InformSource;
import dev.enfilade.formats.inform.InformWriter;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.space.analysis.GraphKind;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The author's part, edited in the window and in the export by turns. */
class AuthorsCodeTest {
    private static final String CAT = "The cat is an animal in Kitchen-area.\n";
    private static final String DOG = "The dog is an animal in Hall-area.\n";
    private static final String RULE = "Instead of jumping:\n\tsay \"No.\"\n";

    private final Desk desk = new Desk(Plans.twoRooms());
    private final Answers dialogs = new Answers();
    private LastExport lastExport;
    private InformBuild informBuild;
    private AuthorsCode code;
    private ExportCommands commands;
    private Path story;

    @TempDir
    Path folder;

    @BeforeEach
    void begin() {
        EditorSession session = desk.session;
        InformSetup setup = new InformSetup(new Preferences(folder.resolve("preferences")));
        lastExport = new LastExport(desk.document, session.live(), session.playtest(), session.scheduler(), setup);
        informBuild = new InformBuild(desk.document, lastExport, session.scheduler(), setup);
        commands = new ExportCommands(
                desk.document,
                session.live(),
                session.playtest(),
                session.scheduler(),
                session.notices(),
                dialogs,
                lastExport,
                informBuild);
        code = lastExport.code();
        desk.document.open(desk.document.plan(), folder.resolve("house.enfilade"));
        lastExport.source().invalidate();
        dialogs.chosen = folder;
        story = folder.resolve("house.inform/Source/story.ni");
    }

    private String exported() throws Exception {
        return new AuthorsPart(InformSource.lone(Files.readString(story))).text();
    }

    private String export() throws Exception {
        commands.exportProject();
        return exported();
    }

    private Path save() throws IOException {
        Path file = Files.writeString(folder.resolve("house.enfilade"), PlanFile.write(desk.document.plan()));
        desk.document.markSaved(desk.document.plan(), file);
        return file;
    }

    private String exportByCommand() throws Exception {
        return Run.enfilade("", "export", save(), "--to", "inform7", "-o", folder.resolve("house.inform"))
                .err();
    }

    private void writeInApp(String text) throws IOException {
        String source = Files.readString(story);
        Files.writeString(
                story,
                source.substring(0, source.indexOf("\n" + InformWriter.MARK) + 1) + InformWriter.MARK + "\r\n\r\n"
                        + text.replace("\n", "\r\n"));
    }

    private List<String> notices() {
        return desk.session.notices().waiting().stream()
                .map(Notices.Notice::message)
                .toList();
    }

    @Test
    void itIsSavedWithThePlanAndNeitherNarratedNorUndoneWithIt() throws Exception {
        desk.document.add(Plans.thing("l1", "apple", 1, 1));
        Narration before = desk.session.live().narration();
        code.type(RULE);
        assertThat(desk.session.live().narration()).isSameAs(before);
        assertThat(desk.document.isModified()).isTrue();

        desk.document.undo();
        assertThat(desk.document.plan().find("l1")).isEmpty();
        desk.document.edit("A tool's own idea of the plan", plan -> before.plan());
        assertThat(Plans.read(save()).informCode().text()).isEqualTo(RULE);
    }

    @Test
    void editsMadeByTurnsFollowEachOther() throws Exception {
        code.type(CAT);
        assertThat(export()).isEqualTo(CAT);
        for (String text : List.of(CAT + RULE, DOG, CAT)) {
            writeInApp(text);
            code.catchUp();
            assertThat(code.text()).isEqualTo(text);
        }
        for (String text : List.of(CAT + DOG, CAT, "", RULE)) {
            code.type(text);
            assertThat(export()).isEqualTo(text);
        }
        writeInApp(DOG);
        assertThat(export()).isEqualTo(DOG).isEqualTo(code.text());
        assertThat(notices()).isEmpty();
    }

    @Test
    void theCommandLineNeverPutsAnOldTextOverANewOne() throws Exception {
        for (String text : List.of(CAT, CAT + DOG)) {
            code.type(text);
            exportByCommand();
            assertThat(exported()).isEqualTo(text);
        }
        writeInApp(RULE);
        assertThat(exportByCommand() + exportByCommand()).doesNotContain("Your part");
        assertThat(exported()).isEqualTo(RULE);

        code.type(DOG);
        assertThat(exportByCommand()).contains("changed both in the plan and in the source");
        assertThat(exported()).isEqualTo(RULE);
    }

    @ParameterizedTest
    @EnumSource(AuthorsCode.Choice.class)
    void editsOnBothSidesAreBothKeptUntilTheAuthorChooses(AuthorsCode.Choice choice) throws Exception {
        code.type(CAT);
        export();
        code.type(CAT + DOG);
        writeInApp(CAT + RULE);
        for (int i = 0; i < 2; i++) {
            assertThat(export()).isEqualTo(CAT + RULE);
            assertThat(code.text()).isEqualTo(CAT + DOG);
        }
        assertThat(notices()).singleElement().asString().contains("changed both");
        assertThat(code.rival()).contains(CAT + RULE);

        code.choose(choice);

        assertThat(notices()).isEmpty();

        assertThat(code.rival()).isEmpty();
        assertThat(export())
                .isEqualTo(code.text())
                .isEqualTo(
                        switch (choice) {
                            case KEEP_BOTH -> CAT + DOG + "\n" + RULE;
                            case KEEP_PLANS -> CAT + DOG;
                            case TAKE_EXPORTS -> CAT + RULE;
                        });
        Path copy = story.resolveSibling("story.edited-1.ni");
        if (choice == AuthorsCode.Choice.KEEP_PLANS) {
            assertThat(copy).content().contains("Instead of jumping");
            assertThat(notices()).singleElement().asString().contains(copy.toString());
        } else {
            assertThat(copy).doesNotExist();
            assertThat(notices()).isEmpty();
        }
    }

    @Test
    void keepingBothTakesEachSidesOwnEditsEvenAfterThePlanIsOpenedAgain() throws Exception {
        code.type(RULE);
        export();
        code.type(RULE + CAT);
        Path saved = save();
        writeInApp(RULE.replace("No.", "Never."));
        desk.document.open(Plans.read(saved), saved);
        code.catchUp();
        assertThat(DifferingLines.of(code.text(), code.rival().orElseThrow()))
                .isEqualTo(new DifferingLines(Set.of(1, 2), Set.of(1)));

        code.choose(AuthorsCode.Choice.KEEP_BOTH);

        assertThat(export()).isEqualTo(RULE.replace("No.", "Never.") + CAT);
    }

    @Test
    void aCopyOfThePlanMergesWithTheProjectThatItIsExportedTo() throws Exception {
        code.type(RULE);
        export();
        code.type(RULE + CAT);
        writeInApp(RULE.replace("No.", "Never."));
        desk.document.open(desk.document.plan(), folder.resolve("copy.enfilade"));
        dialogs.chosen = folder.resolve("house.inform");
        export();

        code.choose(AuthorsCode.Choice.KEEP_BOTH);

        assertThat(code.text()).isEqualTo(RULE.replace("No.", "Never.") + CAT);
    }

    @Test
    void whatAnOlderPlanNeverHadIsNotTakenForDeleted() throws Exception {
        code.type(CAT);
        Path saved = save();
        code.type(CAT + "\n" + DOG);
        export();
        desk.document.open(Plans.read(saved), saved);
        code.catchUp();
        code.type(RULE + "\n" + CAT);

        code.choose(AuthorsCode.Choice.KEEP_BOTH);

        assertThat(export()).isEqualTo(RULE + "\n" + CAT + "\n" + DOG);
    }

    @Test
    void theNoticeOfALostNameGoesWhenTheEditIsUndoneAndThatOfACopyStays() throws Exception {
        code.type(CAT);
        export();
        Files.writeString(story, Files.readString(story).replace("Volume 2 - ", "Volume 2 - Mine: "));
        desk.document.edit("Delete", plan -> plan.without(List.of("r2")));
        export();
        assertThat(notices()).singleElement().asString().contains("no longer names", "story.edited-1.ni");

        desk.document.undo();

        assertThat(notices())
                .singleElement()
                .asString()
                .contains("story.edited-1.ni")
                .doesNotContain("no longer names");
    }

    private void typeByKeys(String more) {
        more.chars().forEach(key -> code.type(code.text() + (char) key));
    }

    @Test
    void noAmountOfTypingEndsAConflict() throws Exception {
        typeByKeys(CAT);
        Path saved = save();
        typeByKeys(DOG);
        export();
        desk.document.open(Plans.read(saved), saved);

        typeByKeys(RULE + RULE + RULE);

        assertThat(export()).isEqualTo(CAT + DOG);
        assertThat(code.rival()).contains(CAT + DOG);
        assertThat(exportByCommand()).contains("changed both");
        assertThat(exported()).isEqualTo(CAT + DOG);
        assertThat(desk.document.plan().informCode().ancestors()).hasSizeLessThan(3);
    }

    @Test
    void aPlanThatIsOpenedAgainStillDescendsFromItsExport() throws Exception {
        typeByKeys(CAT);
        export();
        typeByKeys(DOG);
        Path saved = save();
        desk.document.open(Plans.read(saved), saved);
        typeByKeys(RULE);

        assertThat(export()).isEqualTo(CAT + DOG + RULE);
        assertThat(notices()).isEmpty();
    }

    @Test
    void goingBackToATextThatWasOnceExportedIsAChangeLikeAnyOther() throws Exception {
        code.type(CAT);
        export();
        writeInApp(DOG);
        code.catchUp();
        for (String text : List.of(CAT, DOG, CAT)) {
            code.type(text);
            assertThat(export()).isEqualTo(text);
        }
        assertThat(notices()).isEmpty();
    }

    @Test
    void anIfidIsKeptOnlyByThePlanThatLackedOne() {
        IfidKeeper keeper = new IfidKeeper(desk.document);
        desk.document.edit("Type", plan -> plan.withMetadata(plan.metadata().withIfid("TYPED-MEANWHILE")));
        keeper.keep("FROM-THE-EXPORT");
        assertThat(desk.document.plan().metadata().ifid()).isEqualTo("TYPED-MEANWHILE");

        desk.document.open(Plans.twoRooms(), null);
        keeper.keep("FROM-THE-EXPORT");
        assertThat(desk.document.plan().metadata().ifid()).isEmpty();
    }

    @Test
    void whatWasExportedAndNotSavedIsNotLostToTheOlderPlan() throws Exception {
        code.type(CAT);
        Path saved = save();
        code.type(CAT + DOG);
        export();
        desk.document.open(Plans.read(saved), saved);

        assertThat(export()).isEqualTo(CAT + DOG);
        assertThat(code.rival()).contains(CAT + DOG);
    }

    @Test
    void anExportToAnotherPlaceHasWhatWasWrittenInTheLast() throws Exception {
        export();
        writeInApp(CAT);
        story = folder.resolve("lone.ni");
        dialogs.chosen = story;
        commands.export(Formats.INFORM7, GraphKind.AREAS);

        assertThat(exported()).isEqualTo(CAT);
    }

    @Test
    void aPlaceThatIsDividedOrRenamedBeforeAnyExportIsToldInTheTabAndByTheExport() throws Exception {
        code.type(DOG + CAT);
        desk.document.edit(
                "Change",
                plan -> plan.withAll(List.of(
                        Plans.door("d7", 7, 0), Plans.door("d8", 10, 0), Plans.room("r1", "Lobby", 0, 0, 6, 4))));
        lastExport.source().invalidate();

        assertThat(lastExport.findings()).map(Finding::ownLine).containsExactly(1, 2);
        export();
        assertThat(notices())
                .singleElement()
                .asString()
                .contains("Hall-area is now called Lobby-area", "Kitchen-area is now only part");
    }

    @Test
    void aReleaseKeepsItsIfidInThePlanAndReplacesNoPlan() throws Exception {
        assumeTrue(System.getenv("INFORM7_HOME") != null, "INFORM7_HOME does not name a built Inform 7 v10.1.2");
        commands.buildRelease();
        String ifid = desk.document.plan().metadata().ifid();
        assertThat(ifid).isNotEmpty();
        assertThat(Files.readString(folder.resolve("house.gblorb"), StandardCharsets.ISO_8859_1))
                .startsWith("FORM")
                .contains(ifid);

        dialogs.chosen = folder.resolve("house.ulx");
        commands.buildRelease();
        assertThat(Files.readString(dialogs.chosen, StandardCharsets.ISO_8859_1))
                .startsWith("Glul")
                .contains(ifid);

        dialogs.chosen = save();
        commands.buildRelease();
        assertThat(informBuild.report().summary()).contains("another format is never written over one");
        assertThat(Plans.read(dialogs.chosen)).isEqualTo(desk.document.plan());
    }
}
