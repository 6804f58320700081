package dev.enfilade.formats.inform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.StoryMetadata;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files of an exported project, and what becomes of the author's and the apps' changes to them. */
class ProjectTest {
    @TempDir
    Path folder;

    private Path project;
    private Path story;
    private Path rules;

    @BeforeEach
    void name() {
        project = folder.resolve("Gate.house.inform");
        story = project.resolve("Source/story.ni");
        rules = folder.resolve("Gate.house.materials/Extensions/Enfilade/Rules of Play.i7x");
    }

    private InformFiles.Written export(Plan plan) throws FileException {
        return Exports.write(project, plan);
    }

    private static List<String> statements(String source) {
        return Statement.split(source).stream()
                .map(Statement::text)
                .filter(text -> !text.startsWith("[Enfilade ") && !text.matches(".* (begins|ends) here\\."))
                .toList();
    }

    @Test
    void theStoryIsShortAndWithItsExtensionsSaysWhatALoneSourceSays() throws Exception {
        export(ReexportTest.PLAN);
        String text = Files.readString(story);
        String joined = text.replace("Include Rules of Play by Enfilade.", Files.readString(rules))
                .replace(
                        "Include Plan Concepts by Enfilade.",
                        Files.readString(rules.resolveSibling("Plan Concepts.i7x")));
        List<String> lone = statements(Exports.fresh(ReexportTest.PLAN));

        assertThat(text.lines().count()).isLessThan(200);
        assertThat(text).doesNotContain("is a kind of", "Table of Hint");
        assertThat(statements(joined)).containsExactlyInAnyOrderElementsOf(lone);
        assertThat(statements(joined).stream().filter(each -> !each.startsWith("Volume 1")))
                .containsExactlyElementsOf(lone.stream()
                        .filter(each -> !each.startsWith("Volume 1"))
                        .toList());
    }

    @Test
    void aProjectOfTheFirstReleaseKeepsItsAdditionsInTheStory() throws Exception {
        Files.createDirectories(story.getParent());
        String released = Files.readString(ReexportTest.RELEASED);
        Files.writeString(story, ReexportTest.withAdditions(released));

        assertThat(export(ReexportTest.PLAN).copies()).hasSize(1);
        String once = Files.readString(story);
        assertThat(export(ReexportTest.PLAN).warnings()).isEmpty();
        assertThat(story)
                .content()
                .isEqualTo(once)
                .containsSubsequence(
                        "Include Basic Screen",
                        "A Vigil",
                        "Include Plan Concepts",
                        "It is warm.",
                        "Include Rules of Play",
                        "The floor creaks.")
                .endsWith(released.substring(InformWriter.markIn(released)));
    }

    @Test
    void anEditToTheRulesOfTheFirstReleaseIsKeptInACopy() throws Exception {
        Files.createDirectories(story.getParent());
        String edited = Files.readString(ReexportTest.RELEASED).replace("try resting on the item;", "say \"roar\";");
        Files.writeString(story, edited);

        assertThat(export(ReexportTest.PLAN).copies())
                .singleElement()
                .satisfies(copy -> assertThat(copy).content().isEqualTo(edited));
    }

    @Test
    void whatIsAddedToAnExtensionStaysAndWhatIsChangedIsCopied() throws Exception {
        export(ReexportTest.PLAN);
        String addition = "Instead of jumping in Pantry-room: say \"Mind the shelf.\"\n\n";
        String documentation = "\n---- DOCUMENTATION ----\n\nMy notes.\n";
        Files.writeString(
                rules,
                (Files.readString(rules).replace("Chapter - Vocabulary\n", addition + "Chapter - Vocabulary\n")
                                + documentation)
                        .replace("\n", "\r\n"));
        assertThat(export(ReexportTest.CHANGED).copies()).isEmpty();
        assertThat(Files.readString(rules).replace("\r\n", "\n"))
                .containsOnlyOnce(addition)
                .endsWith("ends here.\n" + documentation);

        for (String edited : List.of(
                Files.readString(rules).replace("Chapter - Vocabulary", "Chapter - Words of mine"),
                "All my own work.")) {
            Files.writeString(rules, edited);
            InformFiles.Written written = export(ReexportTest.CHANGED);
            assertThat(written.copies())
                    .singleElement()
                    .satisfies(copy -> assertThat(copy).content().isEqualTo(edited));
            assertThat(written.warnings())
                    .singleElement()
                    .asString()
                    .contains(written.copies().get(0).toString());
            assertThat(rules).content().contains("Chapter - Vocabulary");
        }
    }

    @Test
    void aStoryThatHasLostItsFingerprintsIncludesEachExtensionOnce() throws Exception {
        export(ReexportTest.PLAN);
        Files.writeString(story, Files.readString(story).replaceFirst("\\[Enfilade tells[^]]*]", ""));
        export(ReexportTest.PLAN);

        assertThat(story).content().containsOnlyOnce("Include Rules of Play").containsOnlyOnce("Include Plan Concepts");
    }

    @Test
    void theAppsFilesAskForGlulxAndAreWrittenOnlyWhenMissing() throws Exception {
        export(ReexportTest.PLAN);
        Path settings = project.resolve("Settings.plist");
        Path skein = project.resolve("Skein.skein");
        assertThat(
                        query(
                                settings,
                                "/plist/dict/key[.='IFOutputSettings']/following-sibling::dict[1]/key[.='IFSettingZCodeVersion']/following-sibling::*[1]"))
                .isEqualTo("256");
        assertThat(
                        query(
                                skein,
                                "count(/Skein/item[@nodeId=/Skein/@rootNode and @nodeId=/Skein/activeNode/@nodeId]/temporary[@score])"))
                .isEqualTo("1");

        Files.writeString(skein, "the app's");
        Files.delete(settings);
        Files.writeString(project.resolve("uuid.txt"), "an-ifid-of-my-own\n");
        InformFiles.Written written =
                export(ReexportTest.PLAN.withMetadata(StoryMetadata.NONE.withIfid("THE-PLANS-IFID")));

        assertThat(skein).hasContent("the app's");
        assertThat(settings).exists();
        assertThat(project.resolve("uuid.txt")).hasContent("an-ifid-of-my-own");
        assertThat(written.warnings()).singleElement().asString().contains("AN-IFID-OF-MY-OWN", "uuid.txt");
    }

    private static String query(Path file, String path) throws Exception {
        return XPathFactory.newInstance()
                .newXPath()
                .evaluate(
                        path,
                        DocumentBuilderFactory.newInstance()
                                .newDocumentBuilder()
                                .parse(file.toFile()));
    }
}
