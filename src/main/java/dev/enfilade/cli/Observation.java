package dev.enfilade.cli;

import dev.enfilade.formats.io.Json;
import dev.enfilade.game.engine.AdmissibleCommands;
import dev.enfilade.game.engine.GameState;
import dev.enfilade.game.engine.Scene;
import dev.enfilade.text.Keyword;
import tools.jackson.databind.node.ObjectNode;

/** What an agent is told after each command. */
final class Observation {
    private Observation() {}

    static ObjectNode of(Scene scene, String text, int reward) {
        GameState state = scene.state();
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
                                        .put("burning", state.fire().burns(exit.to()))))
                .set(
                        "inventory",
                        Json.strings(scene.carried().stream()
                                .map(thing -> thing.noun().name())
                                .toList()))
                .set("commands", Json.strings(AdmissibleCommands.in(scene)))
                .put("turn", state.turn())
                .put("score", state.score())
                .put("reward", reward)
                .put("outcome", Keyword.of(state.outcome()));
    }
}
