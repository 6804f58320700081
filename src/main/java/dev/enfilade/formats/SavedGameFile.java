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
import dev.enfilade.game.story.Story;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.rules.Trigger;
import dev.enfilade.text.Keyword;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.pcollections.HashTreePMap;
import org.pcollections.HashTreePSet;
import org.pcollections.PMap;
import org.pcollections.PSet;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A story's saved game in a JSON file. A file that holds anything else is never written over, and the game of another plan
 * is not restored.
 */
public record SavedGameFile(Path file, Story story) implements SaveStore {
    static final ProtectedWork WORK = new ProtectedWork("a saved game", text -> text.isJsonOf(SavedGameFile.FORMAT));
    private static final String FORMAT = "enfilade-saved-game";
    private static final int VERSION = 2;

    @Override
    public void put(SavedGame game) throws UnusableException {
        GameState state = game.state();
        WorldState world = state.world();
        ObjectNode json = Json.object().put("format", FORMAT).put("version", VERSION);
        PlanIdentity plan = PlanIdentity.of(story);
        plan.names()
                .forEach(json.putObject("plan")
                        .put("title", plan.title())
                        .put("ifid", plan.ifid())
                        .putObject("names")::put);
        json.put("place", state.place())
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
                .set("handled", ids(world.handled()))
                .set("flags", ids(world.flags()))
                .set("fired", ids(world.fired()));
        new TreeMap<>(world.switched()).forEach(json.putObject("switched")::put);
        new TreeMap<>(world.lighted()).forEach(json.putObject("lighted")::put);
        new TreeMap<>(world.counts()).forEach(json.putObject("counts")::put);
        json.set("entered", ids(state.entered()))
                .set("visited", ids(state.visited()))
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
            if (json.isEmpty()) {
                return Optional.empty();
            }
            checkPlan(json.get());
            return Optional.of(read(json.get()));
        } catch (FileException e) {
            throw new UnusableException("The game was not restored: " + e.getMessage() + ".", e);
        }
    }

    /** Version 1 did not say which plan it was of. */
    private void checkPlan(JsonValue json) throws FileException {
        JsonValue plan = json.get("plan");
        if (!plan.isAbsent()) {
            PlanIdentity identity = new PlanIdentity(
                    plan.get("title").text(),
                    plan.get("ifid").text(),
                    plan.get("names").members(JsonValue::text));
            if (!identity.fits(story)) {
                throw json.complaint("is a game of another plan, “" + identity.title() + "”");
            }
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
                        .withRead(ids(json.get("read")))
                        .withHandled(laterIds(json.get("handled")))
                        .withFlags(laterIds(json.get("flags")))
                        .withFired(laterIds(json.get("fired")))
                        .withSwitched(laterMembers(json.get("switched"), JsonValue::truth))
                        .withLighted(laterMembers(json.get("lighted"), JsonValue::truth))
                        .withCounts(laterMembers(json.get("counts"), SavedGameFile::count)),
                ids(json.get("entered")),
                laterIds(json.get("visited")),
                new FireState(ids(json.get("burning")), json.get("heat").members(JsonValue::integer)));
        return new SavedGame(
                state, json.get("met").list(JsonValue::text), json.get("fire").text());
    }

    private static int count(JsonValue json) throws FileException {
        int count = json.integer();
        if (count < 0 || count > Trigger.MOST_TURNS) {
            throw json.complaint("is a number of turns that no rule can wait");
        }
        return count;
    }

    /** A list that version 1 does not have. */
    private static PSet<String> laterIds(JsonValue json) throws FileException {
        return json.or(HashTreePSet.empty(), SavedGameFile::ids);
    }

    /** An object that version 1 does not have. */
    private static <T> PMap<String, T> laterMembers(JsonValue json, JsonValue.Reader<T> reader) throws FileException {
        return json.isAbsent() ? HashTreePMap.empty() : HashTreePMap.from(json.members(reader));
    }

    private static PSet<String> ids(JsonValue json) throws FileException {
        return HashTreePSet.from(json.list(JsonValue::text));
    }
}
