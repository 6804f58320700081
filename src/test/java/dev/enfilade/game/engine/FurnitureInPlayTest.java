package dev.enfilade.game.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.furnishing.layout.Furnished;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.quest.Goal;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FurnitureInPlayTest {
    private static final Plan WING = Furnished.wing();

    private static Landmark last(String name) {
        return WING.all(Landmark.class)
                .filter(piece -> piece.name().equals(name)
                        && piece.at().x() < 5
                        && piece.at().y() < 4.5)
                .reduce((a, b) -> b)
                .orElseThrow();
    }

    @Test
    void sixChairsAreOneThingThatRaisesNoQuestion() {
        Game game = Plans.game(WING);
        assertThat(game.start()).contains("a dining table, six chairs");
        assertThat(Stream.of("x chair", "x the six chairs", "take chairs", "sit on a seat", "sit on table")
                        .map(game::play)
                        .map(String::strip))
                .containsExactly(
                        "You look at one of them. Four legs, a seat and a straight back.",
                        "You look at one of them. Four legs, a seat and a straight back.",
                        "The chairs are fixed in place.",
                        "You rest on one of the chairs for a moment, and get up again.",
                        "You cannot sit on the dining table.");
    }

    @Test
    void aKeyHiddenInAnyOneOfThemIsFoundInThemAll() {
        for (Landmark chair : WING.all(Landmark.class)
                .filter(piece -> piece.name().equals("chair") && piece.at().y() < 4.5)
                .limit(3)
                .toList()) {
            Game game = Plans.game(WING.with(Plans.hidden(Plans.within(Plans.thing("key", "key", 1, 1), chair.id()))));
            game.start();
            assertThat(game.play("search chairs")).contains("You find a key");
        }
    }

    @Test
    void aRenamedPieceStandsOut() {
        assertThat(Plans.game(WING.with(last("chair").withName("throne"))).start())
                .contains("five chairs", "a throne");
    }

    @Test
    void everyThingInEveryPlaceCanBeNamedAndFewAreToldFromAfar() {
        Story story = Narration.of(WING).story();
        assertThat(story.places().values())
                .anyMatch(place -> !place.views().isEmpty())
                .allMatch(place -> place.views().size() <= 2);
        for (Place place : story.places().values()) {
            Scene scene = new Scene(story, GameState.at(place.id()));
            assertThat(scene.seen().stream().map(scene.naming()::typed)).doesNotHaveDuplicates();
        }
    }

    @Test
    void editsRetellTheFurnitureAsNarratingAfreshWould() {
        Random random = new Random(3);
        Narration running = Narration.of(WING);
        for (int i = 0; i < 60; i++) {
            Plan plan = running.plan();
            List<Landmark> all = plan.all(Landmark.class).toList();
            Landmark piece = all.get(random.nextInt(all.size()));
            Plan next = switch (i % 6) {
                case 0 -> plan.without(List.of(piece.id()));
                case 1 -> plan.with(piece.moved(at -> new Point(random.nextDouble(20), random.nextDouble(4))));
                case 2 -> plan.with(Plans.within(Plans.thing("k" + i, "coin", 1, 1), piece.id()));
                case 3 -> Plans.withQuest(plan, 1, 1, Plans.goals(Goal.of(Goal.Verb.READ, piece.id())));
                case 4 -> plan.with(Plans.door("d4", random.nextDouble(7, 20), 0));
                default -> plan.with(piece.withName("chair"));
            };
            running = running.update(next, Work.TO_THE_END);
            assertThat(running.story()).isEqualTo(Narration.of(next).story());
        }
    }

    @Test
    void aDoorCanBeGoneThroughAndAThingCannot() {
        Game game = Plans.game(Plans.twoRooms().with(Plans.thing("l1", "rug", 2, 2)));
        game.start();
        assertThat(game.play("enter the rug")).isEqualTo("You cannot go through the rug.");
        game.play("go through the door");
        assertThat(game.scene().place().roomName()).isEqualTo("Kitchen");
    }

    @Test
    void outTakesTheOnlyExitOrTheOneToTheOpenAir() {
        Game game = Plans.game(Plans.read(Plans.FLAT));
        game.start();
        assertThat(game.play("w. out")).contains("You can go");
        assertThat(game.play("search sofa. take key. e. e. leave. go outside")).contains("You have won");
    }

    @Test
    void aSingularPicksTheGroupOfJustThatName() {
        Game game = Plans.game(Plans.twoRooms()
                .withAll(List.of(
                        Furnished.piece("l1", "chair", 1, 1, 0),
                        Furnished.piece("l2", "chair", 2, 1, 0),
                        Furnished.piece("l3", "rocking-chair", 1, 3, 0),
                        Furnished.piece("l4", "rocking-chair", 2, 3, 0))));
        game.start();
        assertThat(game.play("sit on chair")).startsWith("You rest on one of the chairs");
    }
}
