package dev.enfilade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.Run;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.engine.TranscriptReplay;
import dev.enfilade.game.solver.Solver;
import dev.enfilade.game.solver.TradePuzzle;
import dev.enfilade.game.story.Story;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Quest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class CliTest {
    @TempDir
    Path folder;

    private Path save(Plan plan) throws IOException {
        return Files.writeString(folder.resolve("plan.enfilade"), PlanFile.write(plan));
    }

    @Test
    void theSampleHasNoProblems() {
        assertThat(Run.enfilade("", "check", Plans.SAMPLE).out())
                .matches("13 rooms, 15 doors, \\d+ areas: 0 errors, 0 warnings\\R");
    }

    @Test
    void checkListsErrorsFirstAndExitsWithOne() throws IOException {
        Path plan = save(Plans.twoRooms()
                .with(Plans.door("d1", 3, 2))
                .with(Plans.thing("l1", "kite", 20, 20))
                .with(Plans.quest(1, 1, Direction.EAST, "r2", 0)));

        Run run = Run.enfilade("", "check", plan, "--json");

        assertThat(run.status()).isEqualTo(1);
        assertThat(JsonMapper.shared()
                        .readTree(run.out())
                        .get("problems")
                        .valueStream()
                        .map(problem -> problem.get("code").asString()))
                .containsExactly("door-on-no-wall", "quest-unwinnable", "landmark-outside", "room-unreachable");
    }

    @Test
    void checkMentionsADoubleDoorDrawnAsTwoAndALandmarkInAWall() throws IOException {
        Run run = Run.enfilade(
                "",
                "check",
                save(Plans.twoRooms().with(Plans.door("d2", 6, 2.9)).with(Plans.thing("l1", "hook", -0.1, 2))));

        assertThat(run.out())
                .contains(
                        "note: The door between Hall and Kitchen abuts another",
                        "note: The landmark “hook” lies in a wall");
        assertThat(run.status()).isZero();
    }

    @Test
    void checkKnowsWhenTheTurnLimitIsTooShort() throws IOException {
        Plan sample = Plans.read(Plans.SAMPLE);

        Run run = Run.enfilade(
                "",
                "check",
                save(sample.with(sample.find(Quest.class, "q1").orElseThrow().withTurnLimit(2))));

        assertThat(run.out()).contains("cannot be won: it takes 6 turns, and the limit is 2.");
    }

    @Test
    void anExportDoesNotReplaceItsOwnInput() throws IOException {
        Path plan = save(Plans.twoRooms());

        assertThat(Run.enfilade("", "export", plan, "--to", "inform7", "-o", plan)
                        .status())
                .isEqualTo(2);
        assertThat(Plans.read(plan)).isEqualTo(Plans.twoRooms());
    }

    @Test
    void plainPlayPromptsAndDoesNotEcho() throws IOException {
        Run run = Run.enfilade(
                "wait\nquit\nlook\n", "play", save(Plans.twoRooms()), "--start", "kitchen", "--facing", "w");

        assertThat(run.out())
                .isEqualTo(
                        "Kitchen\nYou are facing west.\nAhead (west) a closed door leads to Hall.\n\n> Time passes.\n\n> ");
    }

    @Test
    void jsonPlayPrintsAnObjectForTheOpeningAndEachCommand() throws IOException {
        Run run = Run.enfilade(
                "\ngo east\nlook\nrestart\n",
                "play",
                save(Plans.twoRooms()),
                "--start",
                "1,1",
                "--goal",
                "Kitchen",
                "--turns",
                5,
                "--json");

        List<JsonNode> seen =
                run.out().lines().map(JsonMapper.shared()::readTree).toList();
        assertThat(seen.get(0).propertyNames())
                .containsExactly(
                        "text",
                        "room",
                        "location",
                        "area",
                        "facing",
                        "exits",
                        "inventory",
                        "commands",
                        "turn",
                        "score",
                        "reward",
                        "outcome");
        assertThat(seen.get(0).get("commands").valueStream().map(JsonNode::asString))
                .containsExactly("go east", "open east door", "look", "search", "inventory", "wait");
        assertThat(seen)
                .extracting(step -> Stream.of("room", "turn", "score", "reward", "outcome")
                        .map(field -> step.get(field).asString())
                        .collect(Collectors.joining(" ")))
                .containsExactly(
                        "Hall 0 0 0 playing",
                        "Hall 0 0 0 playing",
                        "Kitchen 1 1 1 won",
                        "Kitchen 1 1 0 won",
                        "Hall 0 0 -1 playing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        check nowhere.enfilade          | nowhere.enfilade: cannot be read: there is no such file
        check pom.xml                   | pom.xml: is XML, but not OpenStreetMap
        export SAMPLE --to doc          | doc is not one of enfilade, geojson
        play SAMPLE --start Attic       | no room, location or landmark is called Attic
        play SAMPLE --quest Heist       | no quest is called Heist; the plan has: Last viewing
        play SAMPLE --goal Store        | need --start
        play SAMPLE --simplify -1       | from 0 to 5 m
        play SAMPLE --crs feet          | is metres or EPSG:n, not feet
        frobnicate                      | frobnicate
        """)
    void aWrongCallExitsWithTwoAndSaysWhy(String call, String why) {
        Run run = Run.enfilade(
                "", (Object[]) call.replace("SAMPLE", Plans.SAMPLE.toString()).split(" ", -1));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(why).doesNotContain("\tat ");
    }

    @Test
    void solvePrintsAWalkthroughThatPlayWinsWithOrSaysWhyNot() throws IOException {
        Run solved = Run.enfilade("", "solve", save(Plans.keyPuzzle()));
        Run hopeless = Run.enfilade("", "solve", save(Plans.keyPuzzle().with(Plans.thing("l1", "brass key", 13, 1))));
        assertThat(Run.enfilade(solved.out(), "play", save(Plans.keyPuzzle())).out())
                .contains("You have won");
        assertThat(hopeless.status()).isEqualTo(1);
        assertThat(hopeless.err()).contains("the brass key is behind the door it opens");
    }

    @Test
    void solvePrintsTheChartAndPlayGivesHintsButNoDeadEnds() throws IOException {
        Path plan = save(TradePuzzle.plan().with(TradePuzzle.DRINK));
        Run played = Run.enfilade("take lamp\nlight lamp\nhint\nhint\n", "play", plan);

        assertThat(Run.enfilade("", "solve", plan, "--chart").out())
                .contains(
                        "5. Give the port to Finch (Garden), after 4",
                        "Dead end: drinking the port leaves no way to get the silver key.");
        assertThat(played.out()).contains("In the Hall, pull the lever.");
        assertThat(played.err()).doesNotContain("dead end");
    }

    @Test
    void checkFailsWhenAnAcceptedTranscriptNoLongerWins() throws IOException {
        Plan plan = Plans.keyPuzzle();
        Game game = Plans.game(plan);
        Story story = game.scene().story();
        Plan accepted = plan.with(plan.find(Quest.class, "q1")
                .orElseThrow()
                .withAccepted(TranscriptReplay.record(
                        story,
                        game.quest(),
                        Solver.solve(story, game.quest()).found().orElseThrow())));
        assertThat(Run.enfilade("", "check", save(accepted)).out()).contains("0 errors, 0 warnings");
        Run run = Run.enfilade("", "check", save(accepted.with(Plans.thing("l1", "iron key", 1, 6))));
        assertThat(run.out())
                .contains("error: The accepted transcript of “Errand” no longer wins", "first at step 1 (go north)");
        assertThat(run.status()).isEqualTo(1);
    }
}
