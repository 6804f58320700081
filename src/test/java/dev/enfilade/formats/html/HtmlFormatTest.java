package dev.enfilade.formats.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.enfilade.Plans;
import dev.enfilade.Run;
import dev.enfilade.formats.Formats;
import dev.enfilade.formats.Sample;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.spi.Export;
import dev.enfilade.game.story.Study;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.quest.TranscriptEntry;
import dev.enfilade.plan.settings.Underlay;
import dev.enfilade.text.RefusalException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class HtmlFormatTest {
    private static String page(Export export) {
        return new String(Formats.HTML.bytes(export), StandardCharsets.UTF_8);
    }

    @Test
    void aPageHoldsNothingThatIsOnlyTheDesigners() throws FileException {
        Plan plan = Sample.MANOR.read().plan();
        Quest quest = plan.all(Quest.class).findFirst().orElseThrow();
        Plan marked = plan.with(quest.withAccepted(List.of(new TranscriptEntry("private", "private"))))
                .with(new Quest("q99", "private", "private", quest.start(), Direction.NORTH, null, 0))
                .withAll(plan.all(Rule.class)
                        .map(rule -> rule.withName("private"))
                        .toList())
                .withNarrationSettings(plan.narrationSettings().withSourceName("r1", "private-room"))
                .withLevel(plan.levels()
                        .get(0)
                        .withUnderlay(new Underlay(
                                "home/private.png",
                                "cHJpdmF0ZQ==",
                                1,
                                new Underlay.Frame(Point.ORIGIN, 8, 4, 0),
                                0.5,
                                true)));

        assertThat(page(Export.of(marked).withQuestId(quest.id())))
                .isEqualTo(page(Export.of(plan).withQuestId(quest.id())));
    }

    @Test
    void aStudyHoldsNoMapAndNoHintsUnlessTheyAreAllowed() throws FileException {
        Export export = Export.of(Sample.MANOR.read().plan()).withQuestId("q1");
        String hint = "Give some thought to the grand piano";

        assertThat(page(export)).contains("\"map\":", hint);
        assertThat(page(export.withStudy(new Study(Set.of())))).doesNotContain("\"map\":", hint);
        assertThat(page(export.withStudy(new Study(Set.of(Study.Aid.HINTS))))).contains(hint);
    }

    @Test
    void theScriptsCannotEndTheirElement() {
        String page = page(Export.of(Plans.twoRooms()));
        assertThat(page.substring(page.lastIndexOf("<script>") + 1, page.lastIndexOf("</script>")))
                .doesNotContainPattern("(?i)</?script|<!--");
    }

    @Test
    void theCommandLineTakesTheSameChoicesAndPassesNoneOver() {
        assertThat(Run.enfilade("", "export", Plans.FLAT, "--to", "html").out())
                .contains("\"map\":", "\"study\":false");
        assertThat(Run.enfilade("", "export", Plans.FLAT, "--to", "html", "--no-map")
                        .out())
                .contains("\"study\":false")
                .doesNotContain("\"map\":");
        assertThat(Run.enfilade("", "export", Plans.FLAT, "--to", "html", "--study", "--allow", "second-chances,hints")
                        .out())
                .contains("\"study\":true", "worth having");
        assertThat(Run.enfilade("", "export", Plans.FLAT, "--to", "html", "--allow", "hints")
                        .err())
                .contains("--allow needs --study");
        assertThat(Run.enfilade("", "export", Plans.FLAT, "--to", "svg", "--study")
                        .err())
                .contains("are for --to html");
    }

    @Test
    void aPlanWithoutRoomsIsRefused() {
        assertThatThrownBy(() -> page(Export.of(Plan.EMPTY)))
                .isInstanceOf(RefusalException.class)
                .hasMessageContaining("no rooms");
    }
}
