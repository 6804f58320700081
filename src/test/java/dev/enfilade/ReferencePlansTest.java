package dev.enfilade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.formats.io.Json;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.engine.Outcome;
import dev.enfilade.game.solver.Solver;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.settings.AreaSettings;
import dev.enfilade.text.Keyword;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The reference buildings, judged by the reference folder's own checker. */
class ReferencePlansTest {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "plans/awkward-names",
                "plans/crossing",
                "plans/curved-corridor",
                "plans/door-by-corner",
                "plans/doors-as-lines",
                "plans/front-door",
                "plans/gis-export",
                "plans/longitude-latitude",
                "plans/office-corridor",
                "plans/pillared-hall",
                "plans/ring-corridor",
                "plans/room-in-room",
                "plans/rotunda",
                "plans/square-rooms",
                "plans/surveyed-walls",
                "plans/thick-walls",
                "plans/twin-doors",
                "buildings/geojson/tomko-real",
                "buildings/geojson/tomko-simple"
            })
    void keepsThePromisesByEveryMethod(String name) throws Exception {
        Path folder = Reference.file(name);

        checkEveryMethod(List.of(folder), folder.resolve("expected.json"));
    }

    @Test
    void aBuildingFromCadKeepsThePromises() throws Exception {
        Path folder = Reference.file("buildings/geojson/hcu-hamburg");

        checkEveryMethod(
                List.of(folder.resolve("final_room_polygon.geojson"), folder.resolve("door_polygon.geojson")),
                folder.resolve("expected.json"));
    }

    @Test
    void aThousandRoomsHalfWayBetweenCompassPointsKeepThePromises() throws Exception {
        Path folder = scratch.resolve("plan");
        assertThat(Run.process(
                                scratch,
                                "",
                                "python3",
                                Reference.file("tools/make_plan.py"),
                                1000,
                                folder,
                                "--rotate",
                                22.5)
                        .status())
                .isZero();

        checkEveryMethod(
                List.of(folder), Files.writeString(scratch.resolve("made.json"), "{\"rooms\": 1009, \"doors\": 1008}"));
    }

    private void checkEveryMethod(List<Path> plan, Path expected) throws Exception {
        Path analysis = scratch.resolve("analysis.geojson");
        for (AreaSettings.Method method : AreaSettings.Method.values()) {
            Run export = Run.enfilade(
                    "",
                    Stream.of(
                                    List.of("export"),
                                    plan,
                                    List.of("--method", Keyword.of(method), "--to", "analysis", "-o", analysis))
                            .flatMap(List::stream)
                            .toArray());
            assertThat(export.status()).as(export.err()).isZero();
            ObjectNode truth =
                    Files.exists(expected) ? (ObjectNode) JsonMapper.shared().readTree(expected) : Json.object();
            if (method != AreaSettings.Method.SKELETON) {
                truth.remove(List.of("most_areas", "areas_at"));
            }

            Run check = Run.process(
                    scratch,
                    "",
                    "python3",
                    Reference.file("tools/check_world.py"),
                    analysis,
                    Files.writeString(scratch.resolve("truth.json"), truth.toString()));

            assertThat(check.out()).as("%s %s", method, check.err()).startsWith("holds");
        }
    }

    @Test
    void tableFourOfThePaperHolds() {
        Run run = Run.enfilade(
                "",
                "play",
                Reference.file("buildings/geojson/tomko-real"),
                "--start",
                "25,15",
                "--facing",
                "east",
                "--json");

        JsonNode seen = JsonMapper.shared().readTree(run.out());
        assertThat(seen.get("exits")
                        .valueStream()
                        .map(exit -> exit.get("direction").asString() + " "
                                + exit.get("relative").asString() + " "
                                + exit.get("room").asString()))
                .containsExactlyInAnyOrder(
                        "north left Room 3", "south right Room 3", "east front Room 3", "west back Room 3");
        assertThat(seen.get("text").asString()).contains("reads: \"Move toward East!\"");
    }

    @Test
    void thePapersQuestCanBeWon() {
        Plan plan = Plans.read(Reference.file("buildings/geojson/tomko-real"));
        Room goal = plan.all(Room.class)
                .filter(room -> room.name().equals("Room 8"))
                .findFirst()
                .orElseThrow();
        Game game = Plans.game(plan.with(Plans.quest(-6.78, 35.56, Direction.NORTH, goal.id(), 10)));
        assertThat(game.start()).contains("Room 1", "You can see a Pear here.");

        Solver.solve(game.scene().story(), game.quest()).found().orElseThrow().forEach(game::play);

        assertThat(game.state().outcome()).isEqualTo(Outcome.WON);
        assertThat(game.scene().place().roomName()).isEqualTo("Room 8");
    }
}
