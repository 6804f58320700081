package dev.enfilade.game.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryCondition;
import dev.enfilade.game.story.StoryEffect;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.plan.rules.Condition;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class RandomPuzzlesTest {
    @Test
    void theRulesHaveNoFlawsAndUseEveryKind() {
        List<Story> stories = LongStream.range(0, 40)
                .mapToObj(seed -> Narration.of(RandomPuzzles.plan(seed)).story())
                .toList();
        List<StoryRule> rules =
                stories.stream().flatMap(story -> story.rules().all().stream()).toList();

        assertThat(stories).allSatisfy(story -> {
            assertThat(story.rules().flaws()).isEmpty();
            assertThat(story.flaws()).isEmpty();
        });
        assertThat(rules.stream().map(rule -> rule.occasion().kind())).contains(Trigger.Kind.values());
        assertThat(rules.stream().flatMap(rule -> rule.conditions().stream()).map(StoryCondition::kind))
                .contains(Condition.Kind.values());
        assertThat(rules.stream().flatMap(rule -> rule.effects().stream()).map(StoryEffect::kind))
                .contains(Effect.Kind.values());
    }
}
