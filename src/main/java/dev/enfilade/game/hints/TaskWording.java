package dev.enfilade.game.hints;

import dev.enfilade.game.engine.Deed;
import dev.enfilade.game.engine.Mentions;
import dev.enfilade.game.language.Action;
import dev.enfilade.game.solver.Fact;
import dev.enfilade.game.solver.Puzzle;
import dev.enfilade.game.solver.PuzzleTask;
import dev.enfilade.game.solver.PuzzleWording;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.rules.Condition;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells of a task in the story's wording: what is done, where, and how to hint at it. */
record TaskWording(Puzzle puzzle, PuzzleTask task) {
    private PuzzleWording words() {
        return new PuzzleWording(puzzle);
    }

    private String say(String key, Map<String, String> fillings) {
        return puzzle.story().wording().say("hint." + key, fillings);
    }

    private @Nullable Deed deed() {
        return task.isWaiting() ? null : task.move().deed();
    }

    /** The door that a step unlocks on its way. */
    private Optional<StoryDoor> unlocked() {
        return task.isWaiting()
                ? Optional.empty()
                : task.step()
                        .exit(puzzle.story())
                        .map(Place.Exit::door)
                        .map(puzzle.story()::door)
                        .filter(door -> task.gains().contains(Fact.not(Condition.Kind.LOCKED, door.id()))
                                && door.key() != null);
    }

    private String destination() {
        return task.step()
                .exit(puzzle.story())
                .map(Place.Exit::to)
                .orElse(task.step().place());
    }

    /** The id of the place where it is done. */
    String place() {
        String place = task.place();
        return place != null ? place : task.step().before().place();
    }

    /** What is done, as an order. */
    String order() {
        Deed deed = deed();
        if (task.isWaiting()) {
            int turns = task.rules().get(0).occasion().turns();
            return say(turns == 1 ? "order.wait.one" : "order.wait", Map.of("count", String.valueOf(turns)));
        }
        if (deed != null) {
            return words().deed(deed);
        }
        return unlocked()
                .map(door -> words().deed(new Deed(
                        Action.UNLOCK_WITH, door, puzzle.index().keyTo(door).orElseThrow())))
                .orElseGet(() -> say(
                        "order.go",
                        Map.of(
                                "place",
                                words().place(place()),
                                "destination",
                                words().place(destination()),
                                "direction",
                                task.step()
                                        .exit(puzzle.story())
                                        .map(exit -> exit.direction().word())
                                        .orElse(""))));
    }

    /** The id of the element of the plan that it has most to do with. */
    String element() {
        Deed deed = deed();
        return PuzzleWording.element(Optional.ofNullable(deed)
                .map(Deed::object)
                .filter(object -> !Mentions.isOne(object))
                .map(StoryObject::id)
                .or(() -> unlocked().map(StoryDoor::id))
                .or(() -> task.rules().stream().map(StoryRule::id).findFirst())
                .orElseGet(() -> puzzle.story().place(destination()).visitKey()));
    }

    /** The ids of the things that it is done to or with. */
    List<String> things() {
        return Stream.ofNullable(deed())
                .flatMap(deed -> deed.objects().stream())
                .map(StoryObject::id)
                .filter(puzzle.story().things()::containsKey)
                .toList();
    }

    String answer() {
        boolean placed = !task.needsNoPlace() && (deed() != null || task.isWaiting());
        return say(placed ? "answer.there" : "answer", Map.of("command", order(), "place", words().place(place())));
    }

    /** Points at the place or the thing, and does not say what to do. */
    String nudge() {
        Deed deed = deed();
        String place = words().place(place());
        if (deed == null) {
            return task.isWaiting()
                    ? say("nudge.wait", Map.of())
                    : say(unlocked().isPresent() ? "nudge.unlock" : "nudge.go", Map.of("place", place));
        }
        StoryObject focus = deed.with() != null && task.isInHand(deed.object()) ? deed.with() : deed.object();
        if (deed.verb() == Action.SEARCH || deed.verb() == Action.SEARCH_HERE) {
            return say("nudge.search", Map.of("place", place));
        }
        if (focus == null || deed.verb() == Action.TAKE || deed.verb() == Action.DROP) {
            return say(deed.verb() == Action.TAKE ? "nudge.take" : "nudge.place", Map.of("place", place));
        }
        String key = focus instanceof Thing thing && thing.isPerson()
                ? "nudge.person"
                : task.isInHand(focus) ? "nudge.held" : "nudge.thing";
        return say(key, Map.of("thing", words().name(focus), "place", place));
    }
}
