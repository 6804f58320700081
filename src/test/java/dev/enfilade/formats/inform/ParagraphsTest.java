package dev.enfilade.formats.inform;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParagraphsTest {
    private static final String CAT = "The cat is in Hall-area.";
    private static final String DOG = "The dog is in Hall-area.";
    private static final String SCENERY = "It is scenery.";
    private static final String RULE = "Instead of jumping:\n\tsay \"No.\n\nNever.\"";

    private static String text(String... paragraphs) {
        return String.join("\n\n", paragraphs) + "\n";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\nIt is scenery.",
                "\n\nIt is scenery.",
                "\n\nThe description is \"Asleep.\"",
                "\nNorth is Loft."
            })
    void aSentenceThatBothHaveStaysWithEachThingThatItSpeaksOf(String more) {
        assertThat(Paragraphs.merge(text(CAT + more), text(DOG + more))).isEqualTo(text(CAT + more, DOG + more));
    }

    @Test
    void whatBothHaveIsThereOnceAndTheRestKeepsItsPlace() {
        assertThat(Paragraphs.merge(text(RULE, "Section 2", CAT), text(RULE, DOG, "Section 2", "[The end.]")))
                .isEqualTo(text(RULE, DOG, "Section 2", CAT, "[The end.]"));
    }

    @Test
    void aParagraphThatOneSideAddedToIsThereOnce() {
        String longer = text(CAT + "\n" + SCENERY, RULE);
        assertThat(Paragraphs.merge(text(CAT, RULE), longer)).isEqualTo(longer);
        assertThat(Paragraphs.merge(longer, text(CAT, RULE))).isEqualTo(longer);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\nIt is scenery.", "\n\nIt is scenery."})
    void whatBothAddToOneBaseStaysWhole(String more) {
        assertThat(Paragraphs.merge(text(RULE), text(RULE, CAT + more), text(RULE, DOG + more)))
                .isEqualTo(text(RULE, CAT + more, DOG + more));
        assertThat(Paragraphs.merge(text(CAT), text(CAT + "\n" + DOG), text(CAT + more)))
                .contains(CAT + more, DOG);
    }

    @Test
    void separateChangesAndDeletionsAreAllTaken() {
        String rule = "Every turn:\n\tsay \"Dust.\";\n\tsay \"Rain.\".";
        assertThat(Paragraphs.merge(
                        text(CAT, rule),
                        text(rule.replace("Dust", "Soot")),
                        text(CAT, rule.replace("Rain", "Snow"), DOG)))
                .isEqualTo(text(rule.replace("Dust", "Soot").replace("Rain", "Snow"), DOG));
    }

    @Test
    void aLineThatBothChangedIsKeptInTwoWholeRulesAndAChangeOutlivesADeletion() {
        String ours = RULE.replace("No.", "Nay.");
        String theirs = RULE.replace("No.", "Nope.");
        assertThat(Paragraphs.merge(text(RULE), text(ours), text(theirs))).isEqualTo(text(ours, theirs));
        assertThat(Paragraphs.merge(text(CAT, RULE), text(CAT), text(CAT, theirs)))
                .isEqualTo(text(CAT, theirs));
    }

    @Test
    void aRepeatedParagraphIsCounted() {
        assertThat(Paragraphs.merge(text(RULE), text(RULE, RULE))).isEqualTo(text(RULE, RULE));
        assertThat(Paragraphs.merge("", text(RULE))).isEqualTo(text(RULE));
    }
}
