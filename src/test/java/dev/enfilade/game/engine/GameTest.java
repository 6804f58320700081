package dev.enfilade.game.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Spot;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
    /** An octagon with a door in each wall, and beyond each a room named after its direction. */
    private static Plan compassRose(Direction facing) {
        List<Point> corners = IntStream.range(0, 8)
                .mapToObj(i -> Point.towards(45.0 * i - 22.5).times(5))
                .toList();
        Plan plan = Plans.of(Plans.room("hub", "Hub", Outline.of(corners)));
        for (Direction direction : Direction.COMPASS) {
            Segment wall = Segment.round(corners).get(direction.number());
            Point out = wall.outward().times(3);
            plan = plan.with(Plans.room(
                            "r" + direction.number(),
                            direction.word(),
                            Outline.of(List.of(
                                    wall.from(),
                                    wall.to(),
                                    wall.to().plus(out),
                                    wall.from().plus(out)))))
                    .with(Plans.door(
                            "d" + direction.number(),
                            wall.at(0.5).x(),
                            wall.at(0.5).y()));
        }
        return plan.with(new Quest("q1", "", "", new Spot.In("hub"), facing, null, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "go forward, east",
        "straight on, east",
        "veer right, southeast",
        "go slight right, southeast",
        "turn right, south",
        "go sharp right, southwest",
        "turn around, west",
        "go back, west",
        "go sharp left, northwest",
        "turn left, north",
        "LEFT, north",
        "bear left, northeast",
        "nw, northwest",
        "go south-west, southwest",
        "walk s., south"
    })
    void movesCountFromTheFacingAndTurnThePlayer(String command, String direction) {
        Game game = Plans.game(compassRose(Direction.EAST));

        game.play(command);

        assertThat(game.scene().place().roomName()).isEqualTo(direction);
        assertThat(game.state().facing().word()).isEqualTo(direction);
    }

    @Test
    void aFailedMoveChangesNeitherFacingNorDoors() {
        Game game = Plans.game(Plans.twoRooms().with(Plans.door("d1", 6, 2).withState(Door.State.LOCKED)));

        assertThat(game.play("south")).isEqualTo("There is no way to go south from here.");
        assertThat(game.play("east")).isEqualTo("The door to Kitchen is locked.");
        assertThat(game.play("open door")).isEqualTo("The door to Kitchen is locked.");
        assertThat(game.play("look"))
                .isEqualTo("Hall\nYou are facing north.\nOn your right (east) a closed door leads to Kitchen.");
    }

    @Test
    void doorsOpenOnTheWayAndCanBeShutAgain() {
        Game game = Plans.game(Plans.twoRooms());

        assertThat(game.play("go right"))
                .isEqualTo(
                        "(first opening the door to Kitchen)\n\nKitchen\nYou are facing east.\nBehind you (west) an open door leads to Hall.");
        assertThat(game.play("open the door")).isEqualTo("The door to Hall is already open.");
        assertThat(game.play("shut door to hall")).isEqualTo("You close the door to Hall.");
        assertThat(game.play("x west door")).isEqualTo("The door to Hall is closed.");
    }

    @Test
    void anAmbiguousNounIsAskedAboutAndCostsNoTurn() {
        Game game = Plans.game(Plans.twoRooms().with(Plans.door("d2", 0, 2)));

        assertThat(game.play("open door")).isEqualTo("Which do you mean, the west door or the east door?");
        assertThat(game.play("left")).isEqualTo("You open the door to the outside.");
        assertThat(game.state().turn()).isEqualTo(1);
    }

    @Test
    void thingsAreTakenCarriedAndDropped() {
        Game game = Plans.game(Plans.twoRooms()
                .with(Plans.thing("l1", "apple", 1, 1))
                .with(Plans.thing("l2", "keys", 2, 1))
                .with(Plans.thing("l3", "the Mona Lisa", 2, 2)
                        .withType(Landmark.Type.FIXTURE)
                        .withText("She smiles.")));

        assertThat(game.start()).contains("You can see an apple, some keys and the Mona Lisa here.");
        assertThat(game.play("pick the apple up")).isEqualTo("You take the apple.");
        assertThat(game.play("take mona")).isEqualTo("The Mona Lisa is fixed in place.");
        assertThat(game.play("examine lisa")).isEqualTo("She smiles.");
        game.play("e");
        assertThat(game.play("i")).isEqualTo("You are carrying an apple.");
        assertThat(game.play("take keys")).isEqualTo("You can't see any such thing.");
        assertThat(game.play("drop")).isEqualTo("What do you want to drop?");
        assertThat(game.play("apple")).isEqualTo("You put down the apple.");
        assertThat(game.play("look")).contains("You can see an apple here.");
        assertThat(game.play("w")).doesNotContain("apple");
    }

    @Test
    void whatIsSeenThroughAnOpeningCanBeReadButNotTaken() {
        Game game = Plans.game(Plans.twoRooms()
                .with(Plans.door("d1", 6, 2).withState(Door.State.OPENING))
                .with(Plans.thing("l1", "kettle", 9, 2))
                .with(Plans.sign("l2", "Wash up!", 11, 2))
                .with(Plans.thing("l3", "mop", 7, 3.8)));

        assertThat(game.start())
                .endsWith(
                        "The kettle is on your right, too far away to reach.\nA sign on your right reads: \"Wash up!\"");
        assertThat(game.play("take kettle")).isEqualTo("The kettle is too far away to reach.");
        assertThat(game.play("read sign")).isEqualTo("The sign reads: \"Wash up!\"");
        assertThat(game.play("x mop")).isEqualTo("You can't see any such thing.");
    }

    @Test
    void aQuestIsWonOnItsLastTurnAndLostAfterIt() {
        Game game = Plans.game(Plans.twoRooms().with(Plans.quest(1, 1, Direction.EAST, "r2", 2)));

        assertThat(game.play("wait")).endsWith("1 of 2 minutes has passed.");
        assertThat(game.play("frobnicate")).startsWith("I don't know");
        assertThat(game.play("forward")).contains("You have reached Kitchen.\n\n*** You have won ***");
        assertThat(game.play("back")).startsWith("The game is over.");
        assertThat(game.play("restart")).startsWith("Find your way to Kitchen. You have 2 minutes");
        game.play("north");
        assertThat(game.play("look")).contains("*** You have lost ***");
        assertThat(game.state().outcome()).isEqualTo(Outcome.LOST);
    }

    @Property(tries = 20, seed = "1")
    void everyOfferedCommandIsUnderstoodAndNoIdIsShown(@ForAll long seed) {
        Random random = new Random(seed);
        Game game = Plans.game(Plans.read(Plans.SAMPLE).without(List.of("q1")));
        for (int turn = 1; turn <= 100; turn++) {
            List<String> offered = AdmissibleCommands.in(game.scene());

            String reply = game.play(offered.get(random.nextInt(offered.size())));

            assertThat(game.state().turn()).isEqualTo(turn);
            assertThat(reply)
                    .doesNotContain("cannot", "is already", "no way", "locked", "{")
                    .doesNotContainPattern("\\b[rdl]\\d");
        }
    }
}
