package dev.enfilade.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Access;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Plan;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SolverTest {
    private static final Plan PUZZLE = Plans.keyPuzzle();

    private static Solution solve(Plan plan) {
        Game game = Plans.game(plan);
        return Solver.solve(game.scene().story(), game.mission());
    }

    private static Door locked(Door door, String key) {
        return door.withState(Door.State.LOCKED).withAccess(door.access().withKey(key));
    }

    private static Door door(String id) {
        return PUZZLE.find(Door.class, id).orElseThrow();
    }

    static Stream<Arguments> hopeless() {
        return Stream.of(
                Arguments.of(
                        PUZZLE.with(Plans.thing("l1", "brass key", 13, 1)),
                        "the brass key is behind the door it opens"),
                Arguments.of(PUZZLE.without(List.of("l1")), "the door to Vault is locked, and has no key"),
                Arguments.of(
                        PUZZLE.without(List.of("d4")),
                        "the door to Vault needs the brass key, and there is no way back from where that lies"),
                Arguments.of(
                        PUZZLE.without(List.of("d3")),
                        "the door to Vault needs the brass key; to get that, the door to Shed can only be passed from the other side"),
                Arguments.of(PUZZLE.without(List.of("d2")), "no way leads to Vault"),
                Arguments.of(
                        PUZZLE.without(List.of("d4"))
                                .with(locked(door("d3"), "l2"))
                                .with(Plans.thing("l2", "iron key", 13, 1)),
                        "the door to Vault needs the brass key; to get that, the door to Shed needs the iron key; to get that, the brass key is needed first"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("hopeless")
    void whatCannotBeWonHasAReason(Plan plan, String reason) {
        assertThat(solve(plan)).isEqualTo(new Solution.Impossible(reason));
    }

    @Test
    void itSaysSoWhenTheKeyCannotBeToldFromAnotherThing() {
        assertThat(solve(PUZZLE.with(Plans.thing("l0", "brass key", 1.2, 6)))).isInstanceOf(Solution.GaveUp.class);
    }

    /** Six rooms in two rows, with doors of every kind and two keys anywhere. */
    private static Plan smallWorld(Random random) {
        List<Element> elements = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            int x = 4 * (i % 3);
            int y = i < 3 ? 0 : 4;
            elements.add(Plans.room("r" + i, "Room " + i, x, y, x + 4, y + 4));
            for (Point way : List.of(new Point(2, 0), new Point(0, 2))) {
                Door door = Plans.door("d" + elements.size(), x + 2 + way.x(), y + 2 + way.y());
                if (door.at().x() < 12 && door.at().y() < 8 && random.nextInt(6) > 0) {
                    Door oneWay = random.nextInt(4) == 0
                            ? door.withAccess(new Access("", way.bearing() + 180 * random.nextInt(2)))
                            : door;
                    elements.add(random.nextBoolean() ? locked(oneWay, "l" + random.nextInt(2)) : oneWay);
                }
            }
        }
        IntStream.range(0, 2)
                .forEach(i -> elements.add(Plans.thing(
                        "l" + i,
                        i == 0 ? "brass key" : "iron key",
                        1 + 4 * random.nextInt(2),
                        1 + 4 * random.nextInt(2))));
        return Plan.EMPTY.withAll(elements).with(Plans.quest(1, 1, Direction.EAST, "r5", 0));
    }

    /** The fewest turns, by trying every command that the game itself offers in every state. */
    private static OptionalInt fewestTurns(Plan plan) {
        Game first = Plans.game(plan);
        Set<Object> seen = new HashSet<>();
        Deque<Game> open = new ArrayDeque<>(List.of(first));
        while (!open.isEmpty()) {
            Game game = open.remove();
            for (String command : Options.in(game.scene())) {
                Game next = game.carriedOver(first.scene().story(), first.mission(), Optional::of);
                next.play(command);
                State state = next.state();
                if (state.outcome() == Outcome.WON) {
                    return OptionalInt.of(state.turn());
                }
                List<Boolean> locks = first.scene().story().gates().values().stream()
                        .map(state::isLocked)
                        .toList();
                if (seen.add(List.of(state.place(), state.carried(), state.dropped(), locks))) {
                    open.add(next);
                }
            }
        }
        return OptionalInt.empty();
    }

    @Property(tries = 60, seed = "6", shrinking = ShrinkingMode.OFF)
    void aWalkthroughWinsAndNoneIsShorter(@ForAll long seed) {
        Plan plan = smallWorld(new Random(seed));
        Solution solution = solve(plan);
        assertThat(solution).isNotInstanceOf(Solution.GaveUp.class);
        assertThat(solution.found().map(List::size).orElse(-1))
                .isEqualTo(fewestTurns(plan).orElse(-1));
        solution.found().ifPresent(commands -> {
            Game game = Plans.game(plan);
            commands.forEach(game::play);
            assertThat(game.state().outcome()).isEqualTo(Outcome.WON);
        });
    }
}
