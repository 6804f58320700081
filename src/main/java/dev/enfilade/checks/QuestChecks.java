package dev.enfilade.checks;

import dev.enfilade.game.engine.Game;
import dev.enfilade.game.engine.Outcome;
import dev.enfilade.game.language.Action;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.solver.Solution;
import dev.enfilade.game.solver.SolutionSummary;
import dev.enfilade.game.solver.Solutions;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Problem.Severity;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Remedy;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.space.areas.Area;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the quests that cannot be played or won, that are over as soon as they begin, or that the player can spoil. */
record QuestChecks(Narration narration, Solutions solutions, Work work) {
    Stream<Problem> problems() {
        List<Quest> quests = narration.plan().all(Quest.class).toList();
        // Without a quest, free roaming is the game, and a rule may win it.
        return quests.isEmpty()
                ? narration.story().quest(null).stream().flatMap(this::checkRoaming)
                : quests.stream().flatMap(this::check);
    }

    private Stream<Problem> check(Quest quest) {
        Story story = narration.story();
        String name = "The quest “" + quest.label() + "”";
        StoryQuest storyQuest = story.quest(quest.id()).orElse(null);
        if (storyQuest == null) {
            return Stream.of(
                    unwinnable(quest, name + " cannot be won: " + story.flaws().get(quest.id()) + "."));
        }
        if (!story.hasAnEnd(storyQuest)) {
            return Stream.empty();
        }
        Solution solution = solutions.of(story, storyQuest, work);
        boolean certain = SolutionSummary.isCertain(solution);
        return SolutionSummary.against(solution, storyQuest)
                .map(why -> certain ? unwinnable(quest, why) : problem(quest, Severity.WARNING, "quest-unsolved", why))
                .or(() -> isWonByWaiting(story, storyQuest)
                        ? Optional.of(
                                problem(quest, Severity.WARNING, "quest-starts-at-goal", name + " starts at its goal."))
                        : Optional.empty())
                .stream();
    }

    private Stream<Problem> checkRoaming(StoryQuest roaming) {
        Story story = narration.story();
        if (!story.hasAnEnd(roaming)) {
            return Stream.empty();
        }
        Solution solution = solutions.of(story, roaming, work);
        boolean certain = SolutionSummary.isCertain(solution);
        String winning = story.rules().all().stream()
                .filter(rule -> rule.effects().stream().anyMatch(effect -> effect.kind() == Effect.Kind.WIN))
                .findFirst()
                .orElseThrow()
                .id();
        return SolutionSummary.against(solution, roaming).stream()
                .map(why -> new Problem(
                        certain ? Severity.ERROR : Severity.WARNING,
                        certain ? "quest-unwinnable" : "quest-unsolved",
                        why,
                        winning,
                        0,
                        null));
    }

    Stream<Problem> deadEnds() {
        boolean roams = narration.plan().all(Quest.class).findAny().isEmpty();
        return narration.story().quests().stream()
                .filter(quest -> roams || quest.questId() != null)
                .filter(narration.story()::hasAnEnd)
                .flatMap(this::deadEnds);
    }

    private Stream<Problem> deadEnds(StoryQuest quest) {
        Story story = narration.story();
        String game = quest.questId() == null ? "the game" : "“" + quest.name() + "”";
        return solutions.deadEnds(story, quest, work).stream()
                .map(deadEnd -> in(
                        story.place(deadEnd.place()),
                        narration,
                        "dead-end",
                        "A dead end in " + game + ": " + deadEnd.told() + ".",
                        deadEnd.element()));
    }

    /** A warning about an element, which is shown at a place of the game. */
    static Problem in(Place place, Narration narration, String code, String message, String element) {
        return new Problem(
                Severity.WARNING,
                code,
                message,
                narration.plan().find(element).map(Element::id).orElse(null),
                place.level(),
                narration.analysis().area(place.id()).map(Area::node).orElse(null));
    }

    private static boolean isWonByWaiting(Story story, StoryQuest quest) {
        Game game = new Game(story, quest);
        game.play(story.grammar().command(Action.WAIT, ""));
        return game.state().outcome() == Outcome.WON;
    }

    private static Problem unwinnable(Quest quest, String message) {
        return problem(quest, Severity.ERROR, "quest-unwinnable", message).remediedBy(Remedy.MAKE_WINNABLE, quest);
    }

    private static Problem problem(Quest quest, Severity severity, String code, String message) {
        Spot.At start = quest.start() instanceof Spot.At at ? at : null;
        return new Problem(
                severity,
                code,
                message,
                quest.id(),
                start == null ? 0 : start.level(),
                start == null ? null : start.point());
    }
}
