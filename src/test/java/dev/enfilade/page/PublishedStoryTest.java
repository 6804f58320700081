package dev.enfilade.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.game.hints.Hints;
import dev.enfilade.game.language.Action;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.solver.RandomPuzzles;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.plan.Plan;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PublishedStoryTest {
    static Stream<Plan> plans() {
        return Stream.of(
                        Plans.SAMPLES.stream().map(Plans::read),
                        Stream.of(Plans.curiosityShop()),
                        LongStream.range(0, 6).mapToObj(seed -> RandomPuzzles.plan(seed, RandomPuzzles.Size.MEDIUM)))
                .flatMap(each -> each);
    }

    @ParameterizedTest(name = "plan {index}")
    @MethodSource("plans")
    void aPackedStoryComesBackWhole(Plan plan) {
        Story story = Narration.of(plan).story();
        StoryQuest quest = story.quests().get(0);
        PublishedStory published =
                PublishedStory.of(story, quest, Hints.onDemand(story, quest).get(), Set.of(Action.UNDO, Action.QUIT));
        StoryPacker.Packed packed = StoryPacker.pack(published);

        assertThat(StoryUnpacker.unpack(
                        packed.texts().toArray(String[]::new),
                        packed.numbers().stream().mapToInt(number -> number).toArray()))
                .isEqualTo(published);
    }
}
