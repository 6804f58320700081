package dev.enfilade.formats.inform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Keyword;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Room;
import dev.enfilade.play.Game;
import dev.enfilade.play.Options;
import dev.enfilade.story.Grammar;
import dev.enfilade.story.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Feeds the same seeded commands, valid and not, to the engine and to the compiled game. */
class DifferentialTest extends InformFixture {
    private static final List<String> VERBS =
            List.of("take", "drop", "open", "close", "read", "examine", "wear", "remove", "unlock", "lock");
    private static final List<String> BARE = List.of(
            "undo",
            "again",
            "exits",
            "face left",
            "face right",
            "face back",
            "face up",
            "face se",
            "up",
            "help",
            "xyzzy",
            "take unicorn",
            "go to atlantis",
            "x it",
            "take it",
            "open it",
            "drop them");

    static Stream<String> plans() throws IOException {
        Path reference = Path.of("..", "shared", "plans");
        try (Stream<Path> folders = Files.isDirectory(reference) ? Files.list(reference) : Stream.empty()) {
            return Stream.concat(
                    Stream.of(Plans.SAMPLE, Plans.ADVENTURE),
                    folders.filter(folder -> Files.exists(folder.resolve("expected.json")))
                            .sorted())
                    .map(Path::toString)
                    .toList()
                    .stream();
        }
    }

    @ParameterizedTest
    @MethodSource("plans")
    void aWanderReadsTheSame(String path) throws Exception {
        wander(Plans.read(Path.of(path)), 300);
    }

    @Test
    void keysAndOneWayDoorsReadTheSame() throws Exception {
        assertThat(wander(Plans.keyPuzzle().with(Plans.thing("l2", "spoons", 9, 1)), 900))
                .contains(
                        "from this side",
                        "first unlocking",
                        "You lock",
                        "You unlock",
                        "cannot turn the lock",
                        "To reach",
                        "undone");
    }

    @Test
    void aJourneyStopsWhenTimeRunsOut() throws Exception {
        Game game = compile(Plans.keyPuzzle().with(Plans.quest(3, 2, Direction.EAST, "r3", 4)));
        assertThat(playBoth(game, List.of("undo", "g", "n", "take key", "go to the vault")))
                .contains("*** You have lost ***")
                .doesNotContain("first unlocking");
    }

    private String wander(Plan plan, int length) throws Exception {
        Game game = compile(plan.without(plan.all(Quest.class).map(Quest::id).toList()));
        Grammar grammar = game.scene().story().grammar();
        List<String> rooms = plan.all(Room.class)
                .map(room -> grammar.spoken(room.label()))
                .filter(name -> name.matches("[a-z0-9 ]+"))
                .toList();
        Random random = new Random(1);
        List<String> commands = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            List<String> offered = Options.in(game.scene());
            List<String> nouns = offered.stream()
                    .filter(command -> command.matches("(?!go ).* .*"))
                    .map(command -> command.replaceFirst("(take off|\\w+) ", ""))
                    .toList();
            String command = switch (random.nextInt(nouns.isEmpty() ? 7 : 10)) {
                case 0 -> pick(BARE, random);
                case 1 -> "go " + Keyword.words(pick(Side.AS_TOLD, random));
                case 2 ->
                    rooms.isEmpty() || random.nextBoolean()
                            ? pick(BARE, random)
                            : pick(List.of("go to ", "directions to "), random) + pick(rooms, random);
                case 7, 8 -> pick(VERBS, random) + " " + pick(nouns, random);
                case 9 ->
                    pick(List.of("lock ", "unlock "), random) + pick(nouns, random) + " with " + pick(nouns, random);
                default -> pick(offered, random);
            };
            commands.add(command);
            game.play(command);
        }
        return playBoth(game, commands);
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
