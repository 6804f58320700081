package dev.enfilade.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.Reference;
import dev.enfilade.plan.AreaSettings;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Telling;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Narration;
import dev.enfilade.story.Story;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AgentsTest {
    private static long arrivals(Story story, List<Errand> errands, Agent agent) {
        return errands.stream()
                .filter(errand -> errand.play(story, agent, (step, command, reply, game) -> {})
                                .efficiency()
                        == 1)
                .count();
    }

    private static void check(Plan plan, long seed) {
        Story story = Narration.of(plan).story();
        List<Errand> errands = Errand.seeded(story, 60, seed);
        assertThat(arrivals(story, errands, Agent.follower(story.wording(), story.grammar())))
                .isEqualTo(errands.size())
                .isPositive();
    }

    @Property(tries = 3, seed = "7", shrinking = ShrinkingMode.OFF)
    void theFollowerArrivesEveryTimeByTheShortestWay(@ForAll long seed) {
        Stream.concat(Plans.SAMPLES.stream().map(Plans::read), Stream.of(Plans.keyPuzzle(), Plans.curiosityShop()))
                .forEach(plan -> Arrays.stream(Telling.Bearings.values())
                        .forEach(bearings ->
                                check(plan.withTelling(plan.telling().withBearings(bearings)), seed)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "awkward-names",
                "curved-corridor",
                "office-corridor",
                "pillared-hall",
                "ring-corridor",
                "rotunda",
                "twin-doors"
            })
    void andInTheReferencePlans(String name) {
        check(Plans.read(Reference.file("plans/" + name)), 1);
    }

    @Test
    void itArrivesLessOftenOnceATurnIsSpoiled() {
        Story story = Narration.of(Plans.read(Plans.SAMPLE)).story();
        List<Errand> spoiled = Errand.seeded(story, 200, 1).stream()
                .filter(errand -> errand.mission().briefing().matches("(?s).*(Turn|your) left.*"))
                .map(errand -> {
                    Mission mission = errand.mission();
                    return new Errand(
                            new Mission(
                                    "",
                                    "",
                                    mission.briefing().replaceFirst("(Turn|your) left", "$1 right"),
                                    mission.start(),
                                    mission.facing(),
                                    mission.terms(),
                                    0),
                            errand.shortest());
                })
                .toList();
        assertThat(spoiled).hasSizeGreaterThan(50);
        assertThat(arrivals(story, spoiled, Agent.follower(story.wording(), story.grammar())))
                .isLessThan(spoiled.size() / 4);
    }

    @Test
    void aSeedGivesTheSameErrandsUnderEveryMethod() {
        Plan museum = Plans.read(Plans.SAMPLE);
        assertThat(Arrays.stream(AreaSettings.Method.values())
                        .map(method -> {
                            Story story = Narration.of(
                                            museum.withAreas(museum.areas().withMethod(method)))
                                    .story();
                            return Errand.seeded(story, 30, 4).stream()
                                    .map(Errand::mission)
                                    .map(mission -> story.place(mission.start()).roomId()
                                            + mission.facing()
                                            + mission.terms().goals().get(0).target())
                                    .toList();
                        })
                        .distinct())
                .hasSize(1);
    }
}
