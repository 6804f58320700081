package dev.enfilade.game.narration;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SentenceTest {
    private static List<String> phrases(String text) {
        return Sentence.in(text).stream()
                .flatMap(sentence -> sentence.phrases().stream())
                .map(words -> String.join(" ", words))
                .toList();
    }

    private static List<String> words(String text) {
        return Sentence.in(text).stream()
                .flatMap(Sentence::nounWords)
                .distinct()
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        Red and gold banners hang limply from the rafters.            | gold banners; rafters
        A tall, narrow mirror leans against the south wall.           | tall narrow mirror; south wall
        Green and yellow flags flutter above a faded carpet.          | green and yellow flags; faded carpet
        An umbrella stand guards the porch.                           | umbrella stand; porch
        A fire smoulders in the grate, crackling softly.              | fire; grate
        Hanging baskets drip onto the paving.                         | hanging baskets; paving
        To the north stands an old stone well.                        | old stone well
        You can see the captain's sea chest, and a watering can.      | captain's sea chest; watering can
        Ivy smothers the woodshed. Lilies float in a flowerbed.       | ivy; woodshed; lilies; flowerbed
        The floor is dusty, and the back door is bolted.              | floor; back door
        Gas lamps light the way; an oil painting is nailed to a beam. | gas lamps; way; oil painting; beam
        """)
    void findsTheNounPhrases(String text, String expected) {
        assertThat(String.join("; ", phrases(text))).isEqualTo(expected);
    }

    @Test
    void givesEachFormThatAPlayerMightType() {
        assertThat(words("Shelves of moth-eaten boxes hang here with the cook's knives, and mice."))
                .containsExactly(
                        "shelves",
                        "shelf",
                        "moth-eaten",
                        "moth",
                        "eaten",
                        "boxes",
                        "box",
                        "cook's",
                        "cook",
                        "knives",
                        "knife",
                        "mice",
                        "mouse");
    }

    @Test
    void leavesOutLittleWordsAdverbsDirectionsAndVerbs() {
        assertThat(words("A clock stands there, ticking loudly, and the corridor goes west."))
                .containsExactly("clock", "corridor");
    }

    @Test
    void keepsAWordThatMayBeANoun() {
        assertThat(words("Music stands clutter the stage, with wall hangings and a ski run."))
                .contains("stands", "hangings", "run");
        assertThat(words("Velvet drapes hide a down pillow, a whisky still and a cloth with burns."))
                .contains("drapes", "down", "still", "burns");
    }
}
