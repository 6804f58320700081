package dev.enfilade.game.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.formats.Sample;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.game.hints.Hints;
import dev.enfilade.plan.settings.NarrationSettings;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a player of parser games types without thinking, tried on the manor. */
class OrdinaryCommandsTest {
    private Game game;

    @BeforeEach
    void start() throws FileException {
        game = Plans.game(Sample.MANOR.read().plan());
        game.start();
    }

    @Test
    void aToolThatARuleAsksForGoesWithoutSaying() {
        assertThat(game.play("tune piano with wrench")).contains("not carrying");
        assertThat(game.play("take wrench. touch wrench with piano")).doesNotContain("just as you expected");
        assertThat(game.play("tune the piano with the wrench")).contains("little key");
    }

    @Test
    void anyOtherToolIsUsedOnTheThing() {
        assertThat(game.play("take wrench. hit fog using wrench"))
                .contains("no way to use the tuning wrench on the fog");
    }

    @Test
    void whatIsInViewIsNeverDenied() {
        assertThat(game.play("push the piano under the window"))
                .isEqualTo("I only understood you as far as \"push the piano\".");
        assertThat(game.play("take grand wrench")).isEqualTo("You can't see any such thing.");
    }

    @Test
    void aPronounBringsBackAMentionOnlyInItsPlace() {
        String ceiling = game.play("x ceiling");
        assertThat(ceiling).contains("ceiling");
        assertThat(game.play("x it")).isEqualTo(ceiling);
        assertThat(game.play("x walls. touch them")).contains("The walls are just as you expected");
        assertThat(game.play("e. x them")).endsWith("You can't see any such thing.");
    }

    @Test
    void aWordThatOnlyQualifiesARoomsNameIsNoDoor() {
        game.play("e");
        assertThat(game.play("take music")).doesNotContain("door");
        assertThat(game.play("x music door")).contains("Music Room");
        assertThat(game.play("enter music room")).contains("grand piano");
    }

    @Test
    void aHintDoesNotSendThePlayerAfterWhatIsGone() {
        Game mill = Plans.game(PuzzlePlans.mill(NarrationSettings.Style.STORY));
        mill.hintWith(Hints.onDemand(mill.scene().story(), mill.quest()));
        mill.start();
        mill.play("take lamp. pull lever. e. light lamp. take flask. drop lamp");
        assertThat(mill.play("hint")).doesNotContain("gone");
        assertThat(mill.play("drink flask. hint")).contains("seems to be gone");
    }
}
