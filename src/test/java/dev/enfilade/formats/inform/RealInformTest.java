package dev.enfilade.formats.inform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.enfilade.Plans;
import dev.enfilade.Reference;
import dev.enfilade.Run;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Condition;
import dev.enfilade.plan.DelimiterType;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Keyword;
import dev.enfilade.plan.LocationData;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.play.Game;
import dev.enfilade.play.Options;
import dev.enfilade.play.Walkthrough;
import dev.enfilade.story.Side;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compiles exports with the real Inform 7, where {@code INFORM7_HOME} names a built one, and plays them. */
class RealInformTest {
    @TempDir
    Path scratch;

    private Path home;

    @BeforeEach
    void findCompiler() {
        home = Path.of(System.getenv().getOrDefault("INFORM7_HOME", "")).toAbsolutePath();
        assumeTrue(
                Files.isExecutable(home.resolve("inform7/Tangled/inform7")),
                "INFORM7_HOME does not name a built Inform 7 v10.1.2");
    }

    @ParameterizedTest
    @CsvSource({
        "buildings/geojson/tomko-real, -6.78, 35.56, Room 8",
        "plans/office-corridor, 2, 5, South office 6",
        "plans/awkward-names, 2, 2, =SUM(A1) <b>&amp;</b>"
    })
    void theSameCommandsWinAReferencePlan(String name, double x, double y, String goal) throws Exception {
        Plan plan = Plans.read(Reference.file(name));
        Room room = plan.all(Room.class)
                .filter(each -> each.name().equals(goal))
                .findFirst()
                .orElseThrow();
        Game game = compile(plan.with(Plans.quest(x, y, Direction.EAST, room.id(), 30)));

        assertThat(playBoth(
                        game,
                        Walkthrough.of(game.scene().story(), game.mission()).orElseThrow()))
                .contains("*** You have won ***");
    }

    @Test
    void theSampleIsWonEgocentricallyAndLostByDawdling() throws Exception {
        Game game = compile(Plans.read(Plans.SAMPLE));

        assertThat(playBoth(
                        game,
                        List.of(
                                "turn left",
                                "go forward",
                                "go right",
                                "take globe",
                                "ahead",
                                "straight on",
                                "pick up sextant",
                                "i",
                                "open ahead door",
                                "forward")))
                .contains("*** You have won ***");
        assertThat(playBoth(game, Collections.nCopies(15, "veer left"))).contains("*** You have lost ***");
    }

    @Test
    void theAdventureReadsTheSameOutdoorsAndUpstairs() throws Exception {
        Game game = compile(
                Plans.read(Plans.ADVENTURE),
                "A zone-leaving rule for Withy-End-zone when the player wears waders-thing and the location is Paddock-area: say \"Squelch.\"");

        assertThat(playBoth(
                        game,
                        List.of(
                                "w",
                                "w",
                                "w",
                                "e",
                                "e",
                                "n",
                                "take waders",
                                "s",
                                "w",
                                "w",
                                "w",
                                "wear waders",
                                "i",
                                "w",
                                "w",
                                "d",
                                "u")))
                .contains("unless you are wearing", "Thunder turns", "*** You have won ***");
        assertThat(interpret(List.of("n", "wear waders", "s", "s"))).contains("Squelch.");
    }

    @Test
    void anAnchorIndoorsAndAConditionAtADoorReadTheSame() throws Exception {
        Anchor hearth = Plans.anchor("n1", "Hearth", 6.5, 2, 3);
        Game game = compile(Plans.twoRooms()
                .with(Plans.room("r2", "Kitchen", 6, 0, 14, 4)
                        .withData(LocationData.NONE.withFirstEntry("Onions.").withDescription("Tiles.")))
                .with(hearth.withClaim(hearth.claim().withData(LocationData.NONE.withFirstEntry("Warmth."))))
                .with(Plans.thing("l1", "lamp", 1, 1))
                .with(Plans.delimiter(
                        "e1", new DelimiterType("dark", true, new Condition("l1", false), false), 6, 1, 6, 3)));

        assertThat(playBoth(game, List.of("e", "take lamp", "e", "e", "w", "drop lamp", "w")))
                .contains("without the lamp", "Onions. Warmth.");
    }

    @ParameterizedTest
    @CsvSource({"harbour-museum, is locked", "heron-tower, barred by"})
    void aLongWanderReadsTheSame(String sample, String seen) throws Exception {
        Game game = compile(Plans.read(Path.of("samples", sample + ".enfilade")).without(List.of("q1")));
        Random random = new Random(1);
        List<String> commands = new ArrayList<>();
        for (int i = 0; i < 400; i++) {
            List<String> offered = Options.in(game.scene());
            String command = offered.get(random.nextInt(offered.size()));
            if (random.nextInt(3) == 0) {
                String verb = List.of("take", "drop", "open", "close", "read", "examine", "wear", "remove")
                        .get(random.nextInt(8));
                command = command.matches("(?!go ).* .*")
                        ? command.replaceFirst("take off|\\w+", verb)
                        : "go " + Keyword.words(Side.AS_TOLD.get(random.nextInt(8)));
            }
            commands.add(command);
            game.play(command);
        }

        assertThat(playBoth(game, commands)).contains("too far away", seen, "You put down");
    }

    @Test
    void anAuthorCanWriteOnAndDescriptionsHaveNoGaps() throws Exception {
        Game game = compile(
                Plans.read(Plans.SAMPLE),
                "The Cellar is below Entrance-hall-area. The Garden is south of Cloakroom-area. The cat is an animal in the Garden. After going to Library-room: say \"Dust rises.\"; continue the action.");

        String transcript = interpret(List.of("s", "s", "n", "n", "n"));

        assertThat(transcript)
                .contains(
                        game.look().substring(0, game.look().indexOf("A notice")) + "A way leads down to the Cellar.\n",
                        "Ahead (south) an opening leads to the Garden.",
                        "You can see a cat here.",
                        "Dust rises.");
    }

    @Test
    void textThatMeansSomethingToInformIsPrintedAsWritten() throws Exception {
        String nasty = "\"A\" [b] it's 'c' @d @@64 ^e ~f \\g {h} ß é — 会 (- x -) <<wait>>.";
        Game game = compile(Plans.twoRooms()
                .withTitle(nasty)
                .with(Plans.room("r1", nasty, 0, 0, 6, 4).withDescription(nasty))
                .with(Plans.sign("l1", nasty, 1, 1))
                .with(Plans.thing("l2", "стол", 1, 2).withText(nasty))
                .with(Plans.thing("l3", "kite", 30, 30))
                .with(Plans.door("d1", 6, 2).withName(nasty))
                .with(Plans.door("d2", 0, 2))
                .with(Plans.quest(1, 1, Direction.EAST, "r2", 0).withBriefing(nasty)));

        assertThat(playBoth(game, List.of("x item", "read sign", "w", "e", "e")))
                .contains(nasty);
    }

    private Game compile(Plan plan) throws Exception {
        return compile(plan, "");
    }

    private Game compile(Plan plan, String authorsOwn) throws Exception {
        Game game = Plans.game(plan);
        Path source = Files.writeString(
                scratch.resolve("story.ni"),
                InformWriter.write(game.scene().story(), game.mission()) + "\n" + authorsOwn);
        Run inform7 = Run.process(
                scratch,
                "",
                home.resolve("inform7/Tangled/inform7"),
                "-internal",
                home.resolve("inform7/Internal"),
                "-external",
                scratch,
                "-transient",
                scratch,
                "-no-progress",
                "-no-census-update",
                "-no-index",
                "-format=Inform6/32",
                "-source",
                source,
                "-o",
                scratch.resolve("story.inf"));
        assertThat(inform7.status()).as(inform7.out() + inform7.err()).isZero();
        Run inform6 = Run.process(
                scratch,
                "",
                home.resolve("inform6/Tangled/inform6"),
                "-wG",
                scratch.resolve("story.inf"),
                scratch.resolve("story.ulx"));
        assertThat(inform6.status()).as(inform6.out()).isZero();
        return game;
    }

    /** Checks that each reply of the compiled game is the engine's, white space aside, and gives its transcript. */
    private String playBoth(Game game, List<String> commands) throws Exception {
        String transcript = interpret(commands);
        List<String> replies = Arrays.stream(transcript.split("\n>", -1))
                .map(RealInformTest::squeezed)
                .toList();
        assertThat(replies.get(0)).endsWith(squeezed(game.start()));
        for (int i = 0; i < commands.size(); i++) {
            assertThat(replies.get(i + 1).replaceFirst(" Would you like to RESTART.*", ""))
                    .as("command %d: %s", i + 1, commands.get(i))
                    .isEqualTo(squeezed(game.play(commands.get(i))));
        }
        return squeezed(transcript);
    }

    private String interpret(List<String> commands) throws Exception {
        return Run.process(
                        scratch,
                        String.join("\n", commands) + "\n",
                        home.resolve("inform6/Tests/Assistants/dumb-glulx/glulxe/glulxe"),
                        "-u",
                        "-q",
                        scratch.resolve("story.ulx"))
                .out();
    }

    private static String squeezed(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }
}
