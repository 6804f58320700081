package dev.enfilade.formats;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.formats.planjson.PlanJson;
import dev.enfilade.formats.spi.ProtectedWork;
import dev.enfilade.game.engine.FireState;
import dev.enfilade.game.engine.GameState;
import dev.enfilade.game.engine.Outcome;
import dev.enfilade.game.engine.SaveStore;
import dev.enfilade.game.engine.SavedGame;
import dev.enfilade.game.engine.WorldState;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.text.Keyword;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.pcollections.HashTreePMap;
import org.pcollections.HashTreePSet;
import org.pcollections.PSet;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A saved game in a JSON file. A file that holds anything else is never written over. */
public record SavedGameFile(Path file) implements SaveStore {
    static final ProtectedWork WORK = new ProtectedWork("a saved game", text -> text.isJsonOf(SavedGameFile.FORMAT));
    private static final String FORMAT = "enfilade-saved-game";
    private static final int VERSION = 1;

    @Override
    public void put(SavedGame game) throws UnusableException {
        GameState state = game.state();
        WorldState world = state.world();
        ObjectNode json = Json.object()
                .put("format", FORMAT)
                .put("version", VERSION)
                .put("place", state.place())
                .put("facing", state.facing().word())
                .put("turn", state.turn())
                .put("fire", game.fire())
                .set("met", Json.strings(game.met()));
        ObjectNode opened = json.putObject("opened");
        new TreeMap<>(world.opened()).forEach((id, now) -> opened.put(id, Keyword.of(now)));
        new TreeMap<>(world.placed()).forEach(json.putObject("placed")::put);
        json.set("carried", ids(world.carried()))
                .set("worn", ids(world.worn()))
                .set("found", ids(world.found()))
                .set("read", ids(world.read()))
                .set("entered", ids(state.entered()))
                .set("burning", ids(state.fire().burning()));
        new TreeMap<>(state.fire().heat()).forEach(json.putObject("heat")::put);
        try {
            existing();
            Files.createDirectories(file.toAbsolutePath().getParent());
            Formats.WRITER.write(file, Json.document(json));
        } catch (FileException e) {
            throw new UnusableException("The game was not saved: " + e.getMessage() + ".", e);
        } catch (IOException e) {
            throw new UnusableException(
                    "The game was not saved: "
                            + FileException.of(file, "written", e).getMessage() + ".",
                    e);
        }
    }

    private static JsonNode ids(Set<String> ids) {
        return Json.strings(ids.stream().sorted(Element.ID_ORDER).toList());
    }

    private Optional<JsonValue> existing() throws FileException {
        if (!Files.exists(file) || file.toFile().length() == 0) {
            return Optional.empty();
        }
        JsonValue json = Json.read(file);
        if (!json.node().path("format").asString("").equals(FORMAT)) {
            throw json.complaint("is not a saved game");
        }
        PlanJson.checkVersion(json, VERSION);
        return Optional.of(json);
    }

    @Override
    public Optional<SavedGame> get() throws UnusableException {
        try {
            Optional<JsonValue> json = existing();
            return json.isEmpty() ? Optional.empty() : Optional.of(read(json.get()));
        } catch (FileException e) {
            throw new UnusableException("The game was not restored: " + e.getMessage() + ".", e);
        }
    }

    private static SavedGame read(JsonValue json) throws FileException {
        Direction facing = json.get("facing").keyword(Direction.class);
        int turn = json.get("turn").integer();
        if (!facing.isCompass() || turn < 0) {
            throw json.complaint("has a facing or a turn that no game can have");
        }
        GameState state = new GameState(
                json.get("place").text(),
                facing,
                turn,
                new GameState.Standing(Outcome.PLAYING, 0, 0),
                WorldState.UNTOUCHED
                        .withOpened(
                                HashTreePMap.from(json.get("opened").members(value -> value.keyword(Door.State.class))))
                        .withPlaced(HashTreePMap.from(json.get("placed").members(JsonValue::text)))
                        .withCarried(ids(json.get("carried")))
                        .withWorn(ids(json.get("worn")))
                        .withFound(ids(json.get("found")))
                        .withRead(ids(json.get("read"))),
                ids(json.get("entered")),
                HashTreePSet.empty(),
                new FireState(ids(json.get("burning")), json.get("heat").members(JsonValue::integer)));
        return new SavedGame(
                state, json.get("met").list(JsonValue::text), json.get("fire").text());
    }

    private static PSet<String> ids(JsonValue json) throws FileException {
        return HashTreePSet.from(json.list(JsonValue::text));
    }
}
