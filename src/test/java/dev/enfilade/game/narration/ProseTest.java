package dev.enfilade.game.narration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Prose;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.parts.DoorAccess;
import dev.enfilade.plan.parts.DoorText;
import dev.enfilade.plan.parts.Footprint;
import dev.enfilade.plan.parts.Furniture;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import dev.enfilade.plan.settings.NarrationSettings;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProseTest {
    private static final NarrationSettings STORY = NarrationSettings.USUAL.withStyle(NarrationSettings.Style.STORY);

    /** A hall with a kitchen to its east and a shed to its north. */
    private static Plan house(String description) {
        return Plans.of(
                        Plans.room("r1", "Hall", 0, 0, 6, 4).withDescription(description),
                        Plans.room("r2", "Kitchen", 6, 0, 11, 4),
                        Plans.room("r3", "Shed", 0, 4, 6, 7),
                        Plans.door("d1", 6, 2),
                        Plans.door("d2", 3, 4).withName("green hatch"))
                .withNarrationSettings(STORY);
    }

    private static Place hall(Plan plan) {
        return Narration.of(plan).story().place("r1a1");
    }

    private static Landmark fixture(String id, String name) {
        return Plans.thing(id, name, 1, 1).withType(Landmark.Type.FIXTURE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        The kitchen lies east.                                   | [EAST]
        The kitchen is to the east, and the shed north.          | [NORTH, EAST]
        Doors lead north and east.                               | [NORTH, EAST]
        To the north, a green hatch swings in the wind.          | [NORTH]
        The east door is ajar.                                   | [EAST]
        A door leads east and a mural faces north.               | [EAST]
        A door leads east, and to the north, a mural peels.      | [EAST]
        A map of the kitchen hangs on the east wall.             | []
        At the north end the passage narrows.                    | []
        A window looks east towards the kitchen.                 | []
        There is no way north.                                   | []
        The kitchen lies west.                                   | []
        """)
    void knowsWhichExitsADescriptionGives(String description, String exits) {
        assertThat(hall(house(description)).prose().exits().toString()).isEqualTo(exits);
    }

    @Test
    void wayfindingTellsEveryExitAndFixtureButHasTheNouns() {
        Plan plan = house("A lever juts out. The kitchen lies east.").with(fixture("l1", "iron lever"));
        assertThat(hall(plan.withNarrationSettings(NarrationSettings.USUAL)).prose())
                .isEqualTo(new Prose(List.of("lever", "kitchen"), List.of(), List.of(), ""));
    }

    @Test
    void aFixtureThatIsMentionedIsNotListed() {
        Plan plan = house("A lever juts out beside the long table and a coin.")
                .withAll(List.of(
                        fixture("l1", "iron lever"), fixture("l2", "side table"), Plans.thing("l3", "coin", 2, 2)));
        assertThat(hall(plan).prose().unlisted()).containsExactly("l1");

        Rule flooded = Rule.insteadOf(
                "u1", Trigger.at(Trigger.Kind.DESCRIBE, new Spot.In("r1")), Effect.say("Water everywhere."));
        assertThat(hall(plan.with(flooded)).prose().unlisted()).isEmpty();
    }

    @Test
    void theNounsOfRulesFollowAnEdit() {
        Plan plan = house("Bare boards.");
        Rule rule =
                Rule.after("u1", Trigger.at(Trigger.Kind.DESCRIBE, new Spot.In("r1")), Effect.say("A puddle spreads."));
        Narration ruled = Narration.of(plan).update(plan.with(rule), Work.TO_THE_END);
        assertThat(ruled.story().place("r1a1").prose().nouns())
                .containsExactly("bare", "boards", "board", "puddle", "floor", "ceiling", "wall", "walls");
        assertThat(ruled.update(plan, Work.TO_THE_END).story().place("r1a1")).isEqualTo(hall(plan));
    }

    @Test
    void aLongListOfFurnitureIsCutToWhatStandsOut() {
        Plan plan = house("");
        List<String> names = List.of("bed", "wardrobe", "sofa", "desk", "stool", "bin", "pouffe", "easel", "urn");
        for (int i = 0; i < names.size(); i++) {
            double side = 1.2 - 0.1 * i;
            plan = plan.with(fixture("l" + (i + 1), names.get(i))
                    .withFootprint(new Footprint(side, side, 0))
                    .withFurniture(new Furniture("made-up", Furniture.Mount.STANDING, false))
                    .withText(names.get(i).equals("urn") ? "Grandfather." : ""));
        }
        Narration before = Narration.of(plan);
        assertThat(before.story().place("r1a1").prose().unlisted()).containsExactly("l5", "l6", "l7", "l8");

        Plan ruled = plan.with(Rule.insteadOf("u1", Trigger.doing("l6", "push"), Effect.say("It tips.")));
        Prose prose =
                before.update(ruled, Work.TO_THE_END).story().place("r1a1").prose();
        assertThat(prose.otherFurniture())
                .isEqualTo("Besides what stands out, you can see a stool, a pouffe and an easel.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        Scullery           | to the Scullery
        The Snug           | to the Snug
        Uncle Ned's Den    | to Uncle Ned's Den
        Butler's Pantry    | to the Butler's Pantry
        Room 12            | to Room 12
        Hall B             | to Hall B
        2nd floor landing  | to the 2nd floor landing
        Your bedroom       | to Your bedroom
        """)
    void aDestinationReadsAsProse(String name, String destination) {
        assertThat(hall(house("").with(Plans.room("r1", name, 0, 0, 6, 4))).destination())
                .isEqualTo(destination);
    }

    @Test
    void nothingNamesWhatLiesBehindASecretDoor() {
        Plan plan = Plans.of(
                Plans.room("r1", "Gallery", 0, 0, 70, 3).withDescription("A door leads north."),
                Plans.room("r2", "Crypt", 0, 3, 20, 6),
                Plans.door("d1", 10, 3).withAccess(DoorAccess.ANY.withSecret(true)),
                new Window("w1", 0, "", new Point(14, 3), 1, 0.9, 1.2, DoorText.NONE));
        for (NarrationSettings settings : List.of(STORY, NarrationSettings.USUAL)) {
            List<Place> gallery = Narration.of(plan.withNarrationSettings(settings)).story().places().values().stream()
                    .filter(place -> "r1".equals(place.roomId()))
                    .toList();
            assertThat(gallery).hasSizeGreaterThan(1);
            assertThat(gallery.toString()).doesNotContain("Crypt");
            assertThat(gallery.toString()).contains("to another room");
        }
    }

    @Test
    void aPluralThingAnswersToItsSingularInAStory() {
        Plan plan = house("").with(Plans.thing("l1", "torches", 1, 1));
        assertThat(Plans.game(plan).play("take torch")).isEqualTo("You take the torches.");
        assertThat(Plans.game(plan.withNarrationSettings(NarrationSettings.USUAL))
                        .play("take torch"))
                .startsWith("You can't see");
    }

    @Test
    void thePlaceOutsideADoorReadsAsProse() {
        Game game = Plans.game(house("").with(Plans.door("d3", 3, 0)));
        assertThat(game.play("south")).contains("Outside the Hall\nYou are out in the open air.");
        assertThat(game.play("x air")).isEqualTo("You see nothing special about the air.");
    }

    @Test
    void offersThePhrasesThatNameNothingYet() {
        Plan plan = house(
                        "Black and white flags hang over a rusty lever at the far end. The kitchen lies east, past a hatch and a gong.")
                .with(fixture("l1", "lever"));
        assertThat(UndescribedNouns.of("r1", Narration.of(plan).story()))
                .containsExactly("black and white flags", "gong");
    }
}
