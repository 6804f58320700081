package dev.enfilade.play;

import dev.enfilade.plan.Direction;
import dev.enfilade.story.Aim;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Prop;
import dev.enfilade.story.Thing;
import dev.enfilade.story.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** What the game, and the people in it, say of the way to go. */
record Guidance(Scene scene, Mission mission) {
    String exits() {
        Wording wording = scene.story().wording();
        List<String> steps = scene.exits().stream()
                .map(exit -> wording.step(exit.direction(), scene.state().facing()))
                .toList();
        return wording.say(
                steps.isEmpty() ? "exits.none" : "exits.some", Map.of("list", wording.list(steps, "list.or")));
    }

    String directions(Optional<Journey.Way> found, List<String> place) {
        Wording wording = scene.story().wording();
        return found.map(way -> wording.say(way.moves().isEmpty() ? "go-to.already" : "directions", fillings(way)))
                .or(() -> Journey.ofLocal(scene).to(place).map(way -> wording.say("go-to.barred", fillings(way))))
                .orElseGet(() -> wording.say("go-to.unknown"));
    }

    /** A person says their piece, and then the way to the next goal if that is a place. */
    List<String> talk(Prop prop) {
        if (!(prop instanceof Thing person) || !person.isPerson()) {
            return List.of(scene.naming().say("talk.cannot", prop));
        }
        List<String> lines = new ArrayList<>();
        if (!person.speech().isEmpty()) {
            lines.add(scene.naming().say("talk.says", person, Map.of("text", person.speech())));
        }
        IntStream.range(0, mission.terms().goals().size())
                .filter(i -> !scene.state().standing().hasMet(i))
                .mapToObj(mission.terms().goals()::get)
                .findFirst()
                .filter(goal -> mission.terms().announced())
                .flatMap(Aim::destination)
                .flatMap(Journey.ofLocal(scene)::to)
                .ifPresent(way -> lines.add(answer(person, way)));
        return lines.isEmpty() ? List.of(scene.naming().say("talk.nothing", person)) : lines;
    }

    String ask(Prop prop, List<String> place) {
        if (!(prop instanceof Thing person) || !person.isPerson()) {
            return scene.naming().say("talk.cannot", prop);
        }
        return Journey.ofLocal(scene)
                .to(place)
                .map(way -> answer(person, way))
                .orElseGet(() -> scene.naming()
                        .say(
                                person.speech().isEmpty() ? "ask.unknown" : "talk.says",
                                person,
                                Map.of("text", person.speech())));
    }

    private String answer(Thing person, Journey.Way way) {
        return scene.naming().say(way.moves().isEmpty() ? "ask.already" : "ask.way", person, fillings(way));
    }

    /** The moves as one who makes them would face them, with each straight run told once. */
    private Map<String, String> fillings(Journey.Way way) {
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
