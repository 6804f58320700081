package dev.enfilade.cli;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Marker;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.story.Grammar;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The quest that a command plays: one of the plan's, or one made up on the spot. */
final class QuestOptions {
    private static final Pattern POINT = Pattern.compile("\\s*(-?\\d*\\.?\\d+)\\s*,\\s*(-?\\d*\\.?\\d+)\\s*");

    /** A plan that holds the quest, and the quest's id; empty for free roaming. */
    record Choice(Plan plan, String questId) {}

    @Option(names = "--quest", paramLabel = "NAME", description = "One of the plan's quests; by default its first.")
    private @Nullable String name;

    @Option(
            names = "--start",
            paramLabel = "PLACE",
            description = "A room's name or id, a landmark's name, or X,Y in plan metres.")
    private @Nullable String start;

    @Option(names = "--facing", paramLabel = "DIRECTION", description = "A compass direction; by default north.")
    private @Nullable String facing;

    @Option(names = "--goal", paramLabel = "PLACE", description = "Where the player must get to.")
    private @Nullable String goal;

    @Option(names = "--turns", paramLabel = "N", description = "The turn limit; 0 is none.")
    private @Nullable Integer turns;

    Choice choose(Plan plan) throws WrongCallException {
        if (name != null && start != null) {
            throw new WrongCallException("give --quest or --start, not both");
        }
        if (turns != null && turns < 0) {
            throw new WrongCallException("--turns cannot be less than 0");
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
            throw new WrongCallException("--facing, --goal and --turns need --start");
        }
        String wanted = name;
        if (wanted == null) {
            return new Choice(
                    plan, plan.all(Quest.class).map(Quest::id).findFirst().orElse(""));
        }
        String known = plan.all(Quest.class).map(Quest::label).collect(Collectors.joining(", "));
        Quest quest = named(wanted, plan, Quest.class)
                .orElseThrow(() -> new WrongCallException("no quest is called " + wanted
                        + (known.isEmpty() ? "; the plan has none" : "; the plan has: " + known)));
        return new Choice(plan, quest.id());
    }

    private static Direction direction(String word) throws WrongCallException {
        return Grammar.STANDARD
                .direction(word)
                .filter(Direction::isCompass)
                .orElseThrow(() -> new WrongCallException("--facing takes a compass direction, not " + word));
    }

    private static Spot spot(String place, Plan plan) throws WrongCallException {
        return named(place, plan, Room.class)
                .<Spot>map(room -> new Spot.InRoom(room.id()))
                .or(() -> named(place, plan, Marker.class).map(marker -> new Spot.At(marker.level(), marker.at())))
                .or(() -> point(place, plan))
                .orElseThrow(
                        () -> new WrongCallException("no room or landmark is called " + place + ", and it is not X,Y"));
    }

    private static Optional<Spot> point(String place, Plan plan) {
        Matcher matcher = POINT.matcher(place);
        int level = plan.mainLevel();
        return matcher.matches()
                ? Optional.of(new Spot.At(
                        level, new Point(Double.parseDouble(matcher.group(1)), Double.parseDouble(matcher.group(2)))))
                : Optional.empty();
    }

    private static <T extends Element> Optional<T> named(String name, Plan plan, Class<T> type) {
        return plan.all(type)
                .filter(element -> element.name().equals(name))
                .findFirst()
                .or(() -> plan.find(type, name))
                .or(() -> plan.all(type)
                        .filter(element -> element.name().equalsIgnoreCase(name.strip()) && !name.isBlank())
                        .findFirst());
    }
}
