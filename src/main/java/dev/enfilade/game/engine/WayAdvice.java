package dev.enfilade.game.engine;

import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.StoryGoal;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Writes the directions that the game, and the people in it, give the player. */
record WayAdvice(Scene scene, StoryQuest quest) {
    String exits() {
        Wording wording = scene.story().wording();
        List<String> steps = scene.exits().stream()
                .map(exit -> wording.step(exit.direction(), scene.state().facing()))
                .toList();
        return wording.say(
                steps.isEmpty() ? "exits.none" : "exits.some", Map.of("list", wording.list(steps, "list.or")));
    }

    String directions(Optional<WaySearch.Way> found, List<String> place) {
        Wording wording = scene.story().wording();
        return found.map(way -> wording.say(way.moves().isEmpty() ? "go-to.already" : "directions", fillings(way)))
                .or(() -> WaySearch.ofLocal(scene).to(place).map(way -> wording.say("go-to.barred", fillings(way))))
                .orElseGet(() -> wording.say("go-to.unknown"));
    }

    /** A person says their piece, and then the way to the next goal if that is a place. */
    List<String> talk(StoryObject object) {
        if (!(object instanceof Thing person) || !person.isPerson()) {
            return List.of(scene.naming().say("talk.cannot", object));
        }
        List<String> lines = new ArrayList<>();
        if (!person.speech().isEmpty()) {
            lines.add(scene.naming().say("talk.says", person, Map.of("text", person.speech())));
        }
        IntStream.range(0, quest.conditions().goals().size())
                .filter(i -> !scene.state().standing().hasMet(i))
                .mapToObj(quest.conditions().goals()::get)
                .findFirst()
                .filter(goal -> quest.conditions().announced())
                .flatMap(StoryGoal::destination)
                .flatMap(WaySearch.ofLocal(scene)::to)
                .ifPresent(way -> lines.add(answer(person, way)));
        return lines.isEmpty() ? List.of(scene.naming().say("talk.nothing", person)) : lines;
    }

    String ask(StoryObject object, List<String> place) {
        if (!(object instanceof Thing person) || !person.isPerson()) {
            return scene.naming().say("talk.cannot", object);
        }
        return WaySearch.ofLocal(scene)
                .to(place)
                .map(way -> answer(person, way))
                .orElseGet(() -> scene.naming()
                        .say(
                                person.speech().isEmpty() ? "ask.unknown" : "talk.says",
                                person,
                                Map.of("text", person.speech())));
    }

    private String answer(Thing person, WaySearch.Way way) {
        return scene.naming().say(way.moves().isEmpty() ? "ask.already" : "ask.way", person, fillings(way));
    }

    /** The moves as one who makes them would face them, with each straight run told once. */
    private Map<String, String> fillings(WaySearch.Way way) {
        Wording wording = scene.story().wording();
        List<String> steps = new ArrayList<>();
        Direction facing = scene.state().facing();
        for (Direction move : way.moves()) {
            steps.add(wording.step(move, facing));
            facing = move.isCompass() ? move : facing;
        }
        List<String> runs = new ArrayList<>();
        for (int from = 0, to; from < steps.size(); from = to) {
            to = from + 1;
            while (to < steps.size() && steps.get(to).equals(steps.get(from))) {
                to++;
            }
            runs.add(
                    to == from + 1
                            ? steps.get(from)
                            : wording.say(
                                    to == from + 2 ? "step.twice" : "step.repeated",
                                    Map.of("step", steps.get(from), "count", String.valueOf(to - from))));
        }
        return Map.of("room", way.name(), "list", wording.list(runs, "list.then"));
    }
}
