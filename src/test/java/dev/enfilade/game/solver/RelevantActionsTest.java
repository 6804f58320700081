package dev.enfilade.game.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.game.engine.AdmissibleCommands;
import dev.enfilade.game.engine.Deed;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.engine.Scene;
import dev.enfilade.game.engine.TurnRunner;
import dev.enfilade.game.language.Action;
import dev.enfilade.game.story.StoryObject;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RelevantActionsTest {
    @Test
    void theCommandsOfferedAreThoseThatChangeSomething() {
        Game game = Plans.game(Plans.curiosityShop());
        Random random = new Random(1);
        List<Action> onOneThing = List.of(
                Action.OPEN,
                Action.CLOSE,
                Action.UNLOCK,
                Action.LOCK,
                Action.TAKE,
                Action.DROP,
                Action.WEAR,
                Action.REMOVE);
        List<Action> onTwoThings = List.of(Action.PUT_IN, Action.PUT_ON);
        Set<Action> met = EnumSet.noneOf(Action.class);
        for (int i = 0; i < 400; i++) {
            Scene scene = game.scene();
            List<String> offered = AdmissibleCommands.in(scene);
            List<Deed> deeds = new ArrayList<>();
            for (StoryObject object : scene.scope()) {
                onOneThing.forEach(action -> deeds.add(new Deed(action, object, null)));
                scene.seen()
                        .forEach(holder -> onTwoThings.forEach(action -> deeds.add(new Deed(action, object, holder))));
            }
            for (Deed deed : deeds) {
                boolean changes = !TurnRunner.after(deed, scene.story(), game.quest(), scene.state())
                        .world()
                        .equals(scene.world());
                assertThat(offered.contains(deed.typed(scene)))
                        .as(deed.typed(scene))
                        .isEqualTo(changes);
                met.addAll(changes ? Set.of((Action) deed.verb()) : Set.of());
            }
            game.play(offered.get(random.nextInt(offered.size())));
            assertThat(game.state().turn()).isEqualTo(i + 1);
        }
        assertThat(met)
                .as("every action was possible at some point")
                .containsAll(onOneThing)
                .containsAll(onTwoThings);
    }
}
