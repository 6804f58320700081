package dev.enfilade.cli;

import dev.enfilade.formats.Json;
import dev.enfilade.plan.Keyword;
import dev.enfilade.play.Options;
import dev.enfilade.play.Scene;
import dev.enfilade.play.State;
import tools.jackson.databind.node.ObjectNode;

/** What an agent is told after each command. */
final class Observation {
    private Observation() {}

    static ObjectNode of(Scene scene, String text, int reward) {
        State state = scene.state();
        return Json.object()
                .put("text", text)
                .put("room", scene.place().roomName())
                .put("location", scene.place().location().name())
                .put("area", state.place())
                .put("facing", state.facing().word())
                .set(
                        "exits",
                        Json.array(
                                scene.exits(),
                                exit -> Json.object()
                                        .put("direction", exit.direction().word())
                                        .put(
                                                "relative",
                                                Keyword.words(
                                                        exit.direction().isCompass()
                                                                ? scene.side(exit.direction())
                                                                : exit.direction()))
                                        .put(
                                                "room",
                                                scene.story().place(exit.to()).roomName())
                                        .put("burning", state.blaze().burns(exit.to()))))
                .set(
                        "inventory",
                        Json.strings(scene.carried().stream()
                                .map(thing -> thing.noun().name())
                                .toList()))
                .set("commands", Json.strings(Options.in(scene)))
                .put("turn", state.turn())
                .put("score", state.score())
                .put("reward", reward)
                .put("outcome", Keyword.of(state.outcome()));
    }
}
