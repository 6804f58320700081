package dev.enfilade.page;

import dev.enfilade.game.engine.Game;
import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.Containment;
import dev.enfilade.game.story.Hint;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Rulebook;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.game.story.Thing;
import dev.enfilade.incremental.PersistentTable;
import dev.enfilade.plan.settings.NarrationSettings;
import dev.enfilade.plan.settings.StoryMetadata;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * All that a page needs in order to play one quest. It has none of what only the designer should see, such as underlays,
 * the names of rules, and the other quests.
 *
 * @param topics for each person, by id, what the player is told that they could ask about
 */
public record PublishedStory(
        String opening,
        NarrationSettings settings,
        List<Place> places,
        List<StoryDoor> doors,
        List<Thing> things,
        Map<String, List<String>> scenery,
        List<StoryRule> rules,
        Map<String, List<String>> topics,
        StoryQuest quest,
        List<Hint> hints,
        List<Action> withheld) {
    public static PublishedStory of(Story story, StoryQuest quest, List<Hint> hints, Set<Action> withheld) {
        return new PublishedStory(
                story.metadata().opening(),
                story.narrationSettings().withSourceNames(Map.of()),
                List.copyOf(story.places().values()),
                List.copyOf(story.doors().values()),
                List.copyOf(story.things().values()),
                story.scenery(),
                story.rules().all().stream()
                        .map(rule -> new StoryRule(
                                rule.id(),
                                "",
                                rule.occasion(),
                                rule.instead(),
                                rule.once(),
                                rule.conditions(),
                                rule.effects()))
                        .toList(),
                story.things().keySet().stream()
                        .filter(id -> !story.rules().topicsOf(id).isEmpty())
                        .collect(Collectors.toMap(id -> id, story.rules()::topicsOf)),
                quest,
                hints,
                withheld.stream().sorted().toList());
    }

    Game newGame() {
        PersistentTable<Thing> thingsById = table(things, Thing::id);
        Story story = new Story(
                "",
                StoryMetadata.NONE.withOpening(opening),
                settings,
                List.of(),
                table(places, Place::id),
                table(doors, StoryDoor::id),
                thingsById,
                Containment.of(thingsById),
                scenery,
                new Rulebook(rules, Map.of(), topics),
                List.of(quest),
                Map.of(),
                Wording.of(settings),
                Grammar.of(settings));
        Game game = new Game(story, quest);
        game.hintWith(() -> hints);
        game.withhold(Set.copyOf(withheld));
        return game;
    }

    private static <V> PersistentTable<V> table(List<V> values, Function<V, String> id) {
        Map<String, Optional<V>> byId = new LinkedHashMap<>();
        values.forEach(value -> byId.put(id.apply(value), Optional.of(value)));
        return PersistentTable.<V>empty().with(byId);
    }
}
