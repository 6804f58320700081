package dev.enfilade.game.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.game.engine.ActionResult;
import dev.enfilade.game.engine.AdmissibleCommands;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.engine.GameState;
import dev.enfilade.game.engine.Outcome;
import dev.enfilade.game.engine.Parser;
import dev.enfilade.game.engine.Pronouns;
import dev.enfilade.game.engine.Scene;
import dev.enfilade.game.engine.TurnRunner;
import dev.enfilade.game.engine.TypedCommand;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryQuestConditions;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.parts.DoorAccess;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.quest.Fire;
import dev.enfilade.plan.quest.Goal;
import dev.enfilade.plan.quest.QuestConditions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.pcollections.HashTreePMap;

class SolverTest {
    private static final Plan PUZZLE = Plans.keyPuzzle();

    private static final QuestConditions VAULT = Plans.goals(Goal.reach(new Spot.In("r3")));

    private static Solution solve(Plan plan) {
        Game game = Plans.game(plan);
        return Solver.solve(game.scene().story(), game.quest());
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
                Arguments.of(
                        PUZZLE.with(Plans.keyed(Plans.holder("l2", "chest", 1, 1, LandmarkTraits.Holds.LOCKED), "l1"))
                                .with(Plans.within(Plans.thing("l1", "brass key", 1, 1), "l2")),
                        "the door to Vault needs the brass key; to get that, the brass key is inside the chest that it opens"),
                Arguments.of(
                        Plans.withQuest(
                                PUZZLE.with(Plans.thing("l2", "gem", 13, 1)).without(List.of("l1")),
                                3,
                                2,
                                Plans.goals(Goal.of(Goal.Verb.TAKE, "l2"))),
                        "the gem is out of reach, because the door to Vault is locked, and has no key"),
                Arguments.of(
                        Plans.withQuest(
                                PUZZLE,
                                3,
                                2,
                                VAULT.withFailures(List.of(Goal.reach(null), Goal.of(Goal.Verb.TAKE, "l1")))),
                        "every way to win means having to take the brass key, which is a way to fail"),
                Arguments.of(
                        Plans.withQuest(PUZZLE, 3, 2, VAULT.withFire(Fire.at(new Spot.In("r2")))),
                        "the fire cuts off every way to win"),
                Arguments.of(
                        Plans.withQuest(
                                PUZZLE.without(List.of("d4")),
                                3,
                                2,
                                Plans.goals(Goal.of(Goal.Verb.TAKE, "l1"), Goal.reach(new Spot.In("r2")))),
                        "once the goals before it are met, there is no way left to find your way to Kitchen"),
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
    void aKeyIsToldFromAnotherOfTheSameName() {
        assertThat(solve(PUZZLE.with(Plans.thing("l0", "brass key", 1.2, 6)))
                        .found()
                        .orElseThrow())
                .contains("take brass key 2");
    }

    @Test
    void itSaysSoWhenItGivesUp() {
        List<Landmark> coins = IntStream.range(0, 22)
                .mapToObj(i -> Plans.thing("c" + i, "coin " + i, 1, 1))
                .toList();
        QuestConditions all = QuestConditions.NONE
                .withInOrder(false)
                .withGoals(coins.stream()
                        .map(coin -> Goal.of(Goal.Verb.TAKE, coin.id()))
                        .toList());
        assertThat(solve(Plans.withQuest(PUZZLE.withAll(coins), 3, 2, all))).isInstanceOf(Solution.GaveUp.class);
    }

    /** Two rows of rooms, with a door in every wall between two. */
    private static Plan grid(int columns, Door.State doors) {
        List<Element> elements = new ArrayList<>();
        for (int i = 0; i < 2 * columns; i++) {
            int x = 4 * (i % columns);
            int y = i < columns ? 0 : 4;
            elements.add(Plans.room("r" + i, "Room " + i, x, y, x + 4, y + 4));
            if (i % columns < columns - 1) {
                elements.add(Plans.door("e" + i, x + 4, y + 2).withState(doors));
            }
            if (i < columns) {
                elements.add(Plans.door("n" + i, x + 2, 4).withState(doors));
            }
        }
        return Plan.EMPTY.withAll(elements);
    }

    @Property(tries = 25, seed = "3", shrinking = ShrinkingMode.OFF)
    void fireForcesADetourWhereItLiesInTheWayAndOnlyThere(@ForAll long seed) {
        Random random = new Random(seed);
        int columns = 3 + random.nextInt(4);
        int burning = 1 + random.nextInt(columns - 2) + columns * random.nextInt(2);
        QuestConditions across = Plans.goals(Goal.reach(new Spot.In("r" + (columns - 1))))
                .withFire(new Fire(new Spot.In("r" + burning), 0, 2, 30));
        Solution.Walkthrough way =
                (Solution.Walkthrough) solve(Plans.withQuest(grid(columns, Door.State.CLOSED), 1, 1, across));
        assertThat(way.commands()).hasSize(columns - 1 + (burning < columns ? 2 : 0));
        assertThat(way.shortest()).isTrue();
        assertThat(way.places()).noneMatch(place -> place.startsWith("r" + burning + "#"));
    }

    @Test
    void itShutsADoorWhereOnlyThatWillDo() {
        Plan plan = grid(2, Door.State.OPEN)
                .without(List.of("n1"))
                .withAll(IntStream.range(0, 3)
                        .mapToObj(i -> Plans.thing("l" + i, "file " + i, 1, 6))
                        .toList());
        QuestConditions rescue = Plans.goals(
                        Goal.of(Goal.Verb.TAKE, "l0"),
                        Goal.of(Goal.Verb.TAKE, "l1"),
                        Goal.of(Goal.Verb.TAKE, "l2"),
                        Goal.reach(new Spot.In("r0")))
                .withFire(new Fire(new Spot.In("r1"), 0, 2, 10));
        assertThat(solve(Plans.withQuest(plan, 1, 1, rescue)).found().orElseThrow())
                .as("a turn to shut the door, one to go, one for each file and one to come back")
                .hasSize(1 + 1 + 3 + 1)
                .startsWith("close east door");
    }

    /** Four rooms with a key, a gem, a box and a note anywhere, and goals, failures and a fire of any kind. */
    private static Plan smallQuest(Random random) {
        Plan plan = grid(2, Door.State.CLOSED);
        for (Door door : plan.all(Door.class).toList()) {
            int kind = random.nextInt(6);
            plan = plan.with(
                    kind == 0
                            ? locked(door, "l1")
                            : kind == 1
                                    ? door.withAccess(new DoorAccess(null, 45.0))
                                    : kind < 4 ? door.withState(Door.State.OPEN) : door);
        }
        BiFunction<String, String, Landmark> anywhere =
                (id, name) -> Plans.thing(id, name, 1 + 4 * random.nextInt(2), 1 + 4 * random.nextInt(2));
        UnaryOperator<Landmark> stowed = thing -> {
            Landmark held = random.nextInt(3) == 0 ? Plans.within(thing, "l3") : thing;
            return random.nextInt(4) == 0 ? Plans.hidden(held) : held;
        };
        plan = plan.withAll(List.of(
                stowed.apply(anywhere.apply("l1", "key")),
                stowed.apply(anywhere.apply("l2", "gem").withText("Engraved.")),
                anywhere.apply("l3", "box")
                        .withType(random.nextBoolean() ? Landmark.Type.FIXTURE : Landmark.Type.PORTABLE)
                        .withTraits(LandmarkTraits.NONE
                                .withKey("l1")
                                .withHolds(
                                        random.nextBoolean()
                                                ? LandmarkTraits.Holds.LOCKED
                                                : LandmarkTraits.Holds.CLOSED))));
        Supplier<Spot> room = () -> new Spot.In("r" + random.nextInt(4));
        Supplier<Goal> goal = () -> switch (random.nextInt(7)) {
            case 0 -> Goal.of(Goal.Verb.TAKE, "l2");
            case 1 -> Goal.of(Goal.Verb.READ, "l2");
            case 2 -> Goal.of(Goal.Verb.OPEN, random.nextBoolean() ? "l3" : "e2");
            case 3 ->
                Goal.of(Goal.Verb.PUT, "l" + (1 + random.nextInt(2)))
                        .withWhere(random.nextBoolean() ? new Spot.In("l3") : room.get());
            default -> Goal.reach(room.get());
        };
        return Plans.withQuest(
                plan,
                1,
                1,
                Plans.goals(goal.get(), goal.get())
                        .withInOrder(random.nextBoolean())
                        .withFailures(random.nextInt(4) == 0 ? List.of(goal.get()) : List.of())
                        .withFire(random.nextInt(3) == 0 ? new Fire(room.get(), random.nextInt(3), 2, 6) : null));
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
                            ? door.withAccess(new DoorAccess(null, way.bearing() + 180 * random.nextInt(2)))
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

    /** The fewest turns up to a limit, by trying every command that the game itself offers in every state. */
    private static OptionalInt fewestTurns(Plan plan, int limit) {
        Game game = Plans.game(plan);
        Story story = game.scene().story();
        Set<Object> seen = new HashSet<>();
        Deque<GameState> open = new ArrayDeque<>(List.of(game.state()));
        while (!open.isEmpty() && open.element().turn() < limit) {
            Scene scene = new Scene(story, open.remove());
            for (String command : AdmissibleCommands.in(scene)) {
                TurnRunner turns =
                        new TurnRunner(story, game.quest(), scene.state(), state -> new ActionResult(state, List.of()));
                turns.carryOut(new Parser(scene, Pronouns.NONE)
                        .read(TypedCommand.of(Grammar.words(command)), null)
                        .reading());
                GameState state = turns.effect().state();
                if (state.outcome() == Outcome.WON) {
                    return OptionalInt.of(state.turn());
                }
                // Without a fire, and unless a goal asks, a door that is merely shut is as good as open.
                Object doors = game.quest()
                                .conditions()
                                .equals(StoryQuestConditions.of(
                                        game.quest().conditions().goals().get(0)))
                        ? story.doors().values().stream()
                                .map(state.world()::isLocked)
                                .toList()
                        : state.world().opened();
                if (state.outcome() == Outcome.PLAYING
                        && seen.add(List.of(
                                state.place(),
                                state.world().withOpened(HashTreePMap.empty()),
                                doors,
                                state.standing(),
                                state.fire()))) {
                    open.add(state);
                }
            }
        }
        return OptionalInt.empty();
    }

    @Property(tries = 60, seed = "6", shrinking = ShrinkingMode.OFF)
    void aWalkthroughWinsAndNoneIsShorter(@ForAll long seed) {
        check(smallWorld(new Random(seed)), Integer.MAX_VALUE);
    }

    @Property(tries = 150, seed = "8", shrinking = ShrinkingMode.OFF)
    void whateverTheGoalsFailuresAndFire(@ForAll long seed) {
        check(smallQuest(new Random(seed)), 8);
    }

    private static void check(Plan plan, int limit) {
        Solution solution = solve(plan);
        assertThat(SolutionSummary.isCertain(solution)).as("%s", solution).isTrue();
        assertThat(solution.found()
                        .map(List::size)
                        .filter(turns -> turns <= limit)
                        .orElse(-1))
                .as("%s", solution)
                .isEqualTo(fewestTurns(plan, limit).orElse(-1));
        solution.found().ifPresent(commands -> {
            Game game = Plans.game(plan);
            commands.forEach(game::play);
            assertThat(game.state().outcome()).isEqualTo(Outcome.WON);
        });
    }

    @Test
    void aWayToFailIsBlamedOnlyIfItIsToBlame() {
        Plan ring = Plans.of(
                Plans.room("r1", "Hall", 0, 0, 4, 4),
                Plans.room("r2", "Kitchen", 4, 0, 8, 4),
                Plans.room("r3", "Vault", 4, 4, 8, 8),
                Plans.room("r4", "Study", 0, 4, 4, 8),
                Plans.door("d1", 4, 2),
                Plans.door("d2", 6, 4),
                Plans.door("d3", 4, 6),
                Plans.door("d4", 2, 4),
                Plans.thing("l1", "coal", 1, 1),
                Plans.holder("l2", "bucket", 2, 1, LandmarkTraits.Holds.LIDLESS).withType(Landmark.Type.PORTABLE),
                Plans.holder("l3", "stove", 6, 1, LandmarkTraits.Holds.LIDLESS));
        assertThat(solve(Plans.withQuest(
                        ring,
                        1,
                        2,
                        VAULT.withFailures(List.of(Goal.reach(new Spot.In("r2")), Goal.reach(new Spot.In("r4")))))))
                .isEqualTo(new Solution.Impossible("every way to win meets one or another of its ways to fail"));
        assertThat(solve(Plans.withQuest(
                        ring,
                        1,
                        2,
                        Plans.goals(Goal.of(Goal.Verb.PUT, "l1").withWhere(new Spot.In("l3")))
                                .withFailures(List.of(Goal.of(Goal.Verb.TAKE, "l1"))))))
                .isInstanceOf(Solution.GaveUp.class);
    }
}
