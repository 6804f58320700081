package dev.enfilade.game.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.game.solver.RandomPuzzles;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.parts.DoorAccess;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AdmissibleCommandsTest {
    private static List<String> offered(Plan plan, String... commands) {
        Game game = Plans.game(plan);
        game.start();
        Arrays.stream(commands).forEach(game::play);
        return AdmissibleCommands.in(game.scene());
    }

    @Test
    void aRuleIsOfferedWhileItAppliesAndASecretDoorOnceItIsRevealed() {
        Plan plan = Plans.twoRooms()
                .withAll(List.of(
                        Plans.door("d1", 6, 2).withAccess(DoorAccess.ANY.withSecret(true)),
                        Plans.thing("l1", "lever", 1, 1).withType(Landmark.Type.FIXTURE),
                        Plans.thing("l2", "coin", 2, 1),
                        Plans.thing("l3", "porter", 3, 1).withType(Landmark.Type.PERSON),
                        Rule.insteadOf("u1", Trigger.doing("l1", "pull"), Effect.of(Effect.Kind.REVEAL, "d1"))
                                .withOnce(true),
                        Rule.insteadOf("u2", Trigger.doing("l2", "give").withOther("l3"), Effect.say("Ta.")),
                        Rule.insteadOf(
                                "u3",
                                Trigger.doing("l3", "ask").withTopics(List.of("the weather")),
                                Effect.say("Wet."))));

        assertThat(offered(plan))
                .contains("pull lever", "ask porter about weather")
                .doesNotContain("go east", "open east door", "give coin to porter");
        assertThat(offered(plan, "pull lever", "take coin"))
                .contains("go east", "give coin to porter")
                .doesNotContain("pull lever");
    }

    @Test
    void inTheDarkOnlyWhatIsInHandIsOffered() {
        Room kitchen = Plans.room("r2", "Kitchen", 6, 0, 11, 4);
        Plan plan = Plans.twoRooms()
                .withAll(List.of(
                        kitchen.withData(kitchen.data().withDark(true)),
                        Plans.thing("l1", "torch", 1, 1)
                                .withTraits(LandmarkTraits.NONE.withShines(true).withPower(LandmarkTraits.Switch.OFF)),
                        Plans.thing("l2", "pan", 8, 1)));

        assertThat(offered(plan, "take torch", "east"))
                .containsExactly("go west", "switch on torch", "drop torch", "look", "inventory", "wait");
        assertThat(offered(plan, "take torch", "east", "switch on torch"))
                .contains("take pan", "switch off torch", "search");
    }

    @Property(tries = 20, seed = "1")
    void everyOfferIsUnderstoodAndTakesATurn(@ForAll long seed) {
        Random random = new Random(seed);
        Game game = Plans.game(RandomPuzzles.plan(seed));
        game.start();
        for (int turn = 1; turn <= 60 && game.state().outcome() == Outcome.PLAYING; turn++) {
            List<String> commands = AdmissibleCommands.in(game.scene());
            String command = commands.get(random.nextInt(commands.size()));
            assertThat(game.play(command))
                    .as(command)
                    .doesNotContain("too dark", "any such thing", "too far away to reach.\n\n");
            assertThat(game.state().turn()).as(command).isEqualTo(turn);
        }
    }
}
