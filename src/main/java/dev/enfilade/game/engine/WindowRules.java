package dev.enfilade.game.engine;

import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.StoryWindow;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Direction;
import dev.enfilade.text.Keyword;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the player is told of windows, glass, railings and drops: on looking round, through them, and on trying to pass them. */
record WindowRules(Scene scene) {

    /** One sentence for all the windows, and one for each of the others. */
    List<String> describe() {
        Wording wording = scene.story().wording();
        SceneNames naming = scene.naming();
        List<String> lines = new ArrayList<>();
        List<String> windows = new ArrayList<>();
        List<StoryWindow> told = scene.place().windows().stream()
                .filter(window -> !scene.place().prose().unlisted().contains(window.id()))
                .toList();
        for (StoryWindow window : told) {
            List<String> ways = window.directions().stream()
                    .map(direction -> wording.way(direction, scene.state().facing()))
                    .toList();
            if (window.form() == StoryWindow.Form.WINDOW) {
                windows.add(naming.say("look.window", window, Map.of("way", ways.get(0))));
            } else {
                lines.add(naming.say(
                        "look." + Keyword.of(window.form()), window, Map.of("list", wording.list(ways, "list.and"))));
            }
        }
        if (!windows.isEmpty()) {
            // Windows come first among a place's, and the verb agrees with the first of them.
            lines.add(0, naming.say("look.windows", told.get(0), Map.of("list", wording.list(windows, "list.and"))));
        }
        return lines;
    }

    ActionResult lookThrough(StoryWindow window) {
        SceneNames naming = scene.naming();
        Wording wording = scene.story().wording();
        if (window.beyond().isEmpty()) {
            return new ActionResult(scene.state(), naming.say("view.too-high", window));
        }
        List<String> lines = new ArrayList<>();
        lines.add(naming.say(
                "view." + Keyword.of(window.form()),
                window,
                Map.of("destination", wording.list(window.beyond(), "list.and"))));
        List<Thing> things = scene.through(window);
        if (!things.isEmpty()) {
            lines.add(wording.say("view.things", Map.of("list", naming.list(things))));
        }
        return new ActionResult(scene.state(), lines);
    }

    String goThrough(StoryWindow window) {
        return scene.naming().say("go." + Keyword.of(window.form()), window);
    }

    /** The reply to going where there is no exit, if a window lies that way. */
    Optional<String> goTowards(Direction direction) {
        return scene.windows().stream()
                .filter(window -> window.directions().contains(direction))
                .findFirst()
                .map(this::goThrough);
    }

    /** What one looks through, or down over, to look in a direction. */
    Optional<StoryWindow> towards(Direction direction) {
        return scene.windows().stream()
                .filter(window -> window.directions().contains(direction)
                        || (direction == Direction.DOWN
                                && (window.form() == StoryWindow.Form.RAILING
                                        || window.form() == StoryWindow.Form.DROP)))
                .findFirst();
    }
}
