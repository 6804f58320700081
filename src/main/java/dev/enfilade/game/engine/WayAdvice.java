package dev.enfilade.game.engine;

import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.StoryGoal;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.parts.CrossingCondition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Writes the directions that the game, and the people in it, give the player. */
record WayAdvice(Scene scene, StoryQuest quest) {

    String directions(Optional<WaySearch.Way> found, List<String> place) {
        Wording wording = scene.story().wording();
        return found.map(way -> wording.say(
                        !way.moves().isEmpty() ? "directions" : way.toDoor() ? "go-to.beside" : "go-to.already",
                        fillings(way)))
                .or(() ->
                        WaySearch.ofLocal(scene).throughKnownPlaces().to(place).map(this::hindrance))
                .orElseGet(() -> wording.say("go-to.unknown"));
    }

    /** What first stops the player on a way: a crossing that takes something, or else a lock. */
    private String hindrance(WaySearch.Way way) {
        Place place = scene.place();
        for (Direction move : way.moves()) {
            Place.Exit exit = place.exit(move).orElseThrow();
            Place.Crossing crossing = exit.crossing();
            CrossingCondition condition = crossing == null ? null : crossing.condition();
            if (crossing != null && condition != null && !scene.world().meets(condition)) {
                return scene.story()
                        .wording()
                        .say("go-to.crossing", Map.of("room", way.name(), "barrier", crossing.name()));
            }
            if (!scene.isPassable(place.id(), exit)) {
                break;
            }
            place = scene.story().place(exit.to());
        }
        return scene.story().wording().say("go-to.barred", fillings(way));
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
        if (lines.isEmpty()) {
            lines.add(scene.naming().say("talk.nothing", person));
        }
        List<String> topics = scene.story().rules().topicsOf(person.id());
        Wording wording = scene.story().wording();
        if (!topics.isEmpty()) {
            lines.add(wording.say("talk.topics", Map.of("list", wording.list(topics, "list.or"))));
        }
        return lines;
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
