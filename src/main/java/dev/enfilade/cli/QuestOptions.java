package dev.enfilade.cli;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Spot;
import dev.enfilade.space.analysis.PlaceLookup;
import dev.enfilade.text.RefusalException;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The quest that a command plays: one of the plan's, or one made up on the spot. */
final class QuestOptions {

    /** A plan that holds the quest, and the quest's id; null for free roaming. */
    record Choice(Plan plan, @Nullable String questId) {}

    @Option(names = "--quest", paramLabel = "NAME", description = "One of the plan's quests; by default its first.")
    private @Nullable String name;

    @Option(names = "--start", paramLabel = "PLACE", description = "A room, a location, a landmark, X,Y or X,Y,LEVEL.")
    private @Nullable String start;

    @Option(names = "--facing", paramLabel = "DIRECTION", description = "A compass direction; by default north.")
    private @Nullable String facing;

    @Option(names = "--goal", paramLabel = "PLACE", description = "Where the player must get to.")
    private @Nullable String goal;

    @Option(names = "--turns", paramLabel = "N", description = "The turn limit; 0 is none.")
    private @Nullable Integer turns;

    /** The same options, as the members of an object. */
    static QuestOptions read(JsonValue json) throws FileException {
        json.allowOnly(List.of("quest", "start", "facing", "goal", "turns"));
        QuestOptions options = new QuestOptions();
        options.name = text(json.get("quest"));
        options.start = text(json.get("start"));
        options.facing = text(json.get("facing"));
        options.goal = text(json.get("goal"));
        options.turns = json.get("turns").isAbsent() ? null : json.get("turns").integer();
        return options;
    }

    private static @Nullable String text(JsonValue json) throws FileException {
        return json.isAbsent() ? null : json.text();
    }

    Choice choose(Plan plan) {
        if (name != null && start != null) {
            throw new RefusalException("give --quest or --start, not both");
        }
        if (turns != null && turns < 0) {
            throw new RefusalException("--turns cannot be less than 0");
        }
        if (start != null) {
            Quest quest = new Quest(
                    plan.nextId(ElementKind.QUEST),
                    "Quest",
                    "",
                    spot(start, plan),
                    direction(facing == null ? "north" : facing),
                    goal == null ? null : spot(goal, plan),
                    turns == null ? 0 : turns);
            return new Choice(plan.with(quest), quest.id());
        }
        if (facing != null || goal != null || turns != null) {
            throw new RefusalException("--facing, --goal and --turns need --start");
        }
        String wanted = name;
        if (wanted == null) {
            return new Choice(
                    plan, plan.all(Quest.class).map(Quest::id).findFirst().orElse(null));
        }
        String known = plan.all(Quest.class).map(Quest::label).collect(Collectors.joining(", "));
        Quest quest = PlaceLookup.named(wanted, plan, Quest.class)
                .orElseThrow(() -> new RefusalException("no quest is called " + wanted
                        + (known.isEmpty() ? "; the plan has none" : "; the plan has: " + known)));
        return new Choice(plan, quest.id());
    }

    private static Direction direction(String word) {
        return Grammar.STANDARD
                .direction(Grammar.words(word))
                .filter(Direction::isCompass)
                .orElseThrow(() -> new RefusalException("--facing takes a compass direction, not " + word));
    }

    private static Spot spot(String place, Plan plan) {
        return PlaceLookup.spot(place, plan);
    }
}
