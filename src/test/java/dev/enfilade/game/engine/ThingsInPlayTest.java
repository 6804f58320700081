package dev.enfilade.game.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.formats.SavedGameFile;
import dev.enfilade.game.language.Vocabulary;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Story;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.NarrationSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThingsInPlayTest {
    private Game game = Plans.game(Plans.curiosityShop());

    private String after(String... commands) {
        return Arrays.stream(commands).map(game::play).toList().get(commands.length - 1);
    }

    private void tell(NarrationSettings narrationSettings) {
        game = Plans.game(Plans.curiosityShop().withNarrationSettings(narrationSettings));
    }

    @Test
    void namesakesAreNumberedAndEveryQuestionCanBeAnswered() {
        assertThat(game.start()).contains("two brass keys, a key,");
        assertThat(after("take brass")).isEqualTo("Which do you mean, the brass key (1) or the brass key (2)?");
        assertThat(after("key")).startsWith("Which do you mean");
        assertThat(after("the second one")).isEqualTo("You take the brass key (2).");
        assertThat(after("take key")).isEqualTo("You take the key.");
        assertThat(after("x brass", "1")).isEqualTo("You see nothing special about the brass key (1).");
        assertThat(after("again")).isEqualTo("You see nothing special about the brass key (1).");
    }

    @Test
    void whatCannotBeTypedOrToldApartHasAnAlias() {
        assertThat(game.start()).contains("leads to 倉庫 (room 1).");
        assertThat(after("search rug")).isEqualTo("You find a стол (item).");
        assertThat(after("take item")).isEqualTo("You take the стол (item).");
        assertThat(after("go to room 1")).contains("倉庫 (room 1)\n");
        assertThat(after("go to store")).contains("Store (1)\n", "an all (item) (2)");
        assertThat(after("directions to store 2")).isEqualTo("The way to Store (2) is locked.");
        assertThat(after("go to Dr. West's room, no 2.14")).contains("Dr. West's room, no. 2.14\n");
    }

    @Test
    void containersOpenLockAndShowWhatTheyHold() {
        assertThat(after("open chest")).isEqualTo("The chest is locked.");
        assertThat(after("take brass key 1", "open chest"))
                .isEqualTo(
                        "(first unlocking the chest with the brass key (1))\nYou open the chest, revealing a brass key (3).");
        assertThat(after("put ship in a bottle in chest"))
                .isEqualTo("(first taking the ship in a bottle)\nYou put the ship in a bottle in the chest.");
        assertThat(after("put key in ship", "look in chest"))
                .isEqualTo(
                        "In the chest you can see a brass key (3) and a ship in a bottle.\nIn the ship in a bottle you can see a key.");
        assertThat(after("put ship in ship")).isEqualTo("You cannot put the ship in a bottle there.");
        assertThat(after("put ship on chest")).isEqualTo("You cannot put anything on the chest.");
        assertThat(after("lock chest", "x ship")).isEqualTo("You can't see any such thing.");
    }

    @Test
    void hiddenThingsAreUnseenUntilSearchedFor() {
        assertThat(game.start()).doesNotContain("salt", "coins");
        assertThat(after("search")).isEqualTo("You find a salt and pepper.");
        assertThat(after("search")).isEqualTo("You find nothing of interest.");
        assertThat(after("search bag")).isEqualTo("The bag is closed.");
        assertThat(after("open bag", "search it")).isEqualTo("You find some coins.");
        assertThat(after("wear bag", "i"))
                .isEqualTo("You are carrying a bag (worn).\nIn the bag you can see some coins.");
    }

    @Test
    void allAndListsTakeATurnAThing() {
        assertThat(after("take all but brass and bag")).isEqualTo("You take the key.\nYou take the ship in a bottle.");
        assertThat(after("put all on table", "take all from table").lines()).hasSize(2);
        assertThat(after("drop key, ship", "drop all")).isEqualTo("There is nothing to drop.");
        assertThat(after("open all")).isEqualTo("You can do that to only one thing at a time.");
        assertThat(game.state().turn())
                .as("two things, each taken, put, taken and dropped")
                .isEqualTo(2 * 4);
    }

    @Test
    void aLineMayHoldSeveralCommandsAndAMissingPartIsAskedFor() {
        assertThat(after("take key. x it then frobnicate. wait"))
                .startsWith("You take the key.\n\nPlain iron.\n\nI don't know")
                .doesNotContain("Time");
        assertThat(after("put the key")).isEqualTo("What do you want to put the key in?");
        assertThat(after("bottle")).isEqualTo("You put the key in the ship in a bottle.");
        assertThat(after("face", "south")).contains("You are facing south");
    }

    @Test
    void peopleKnowTheWayThroughLockedDoors() {
        assertThat(game.start()).contains("\nAda is here.");
        assertThat(after("talk to shop girl")).isEqualTo("Ada says, \"Mind the \"china\".\"");
        assertThat(after("ask her about store 2"))
                .matches(
                        "\"For Store \\(2\\), go right \\(east\\), forward \\(east\\) .* and then left \\(north\\),\" says Ada.");
        assertThat(after("ask ada the way to atlantis")).startsWith("Ada says,");
        assertThat(after("ask ada about the exit")).startsWith("\"For the open air, go");
        assertThat(after("take ada")).isEqualTo("Ada would rather stay put.");
    }

    @Test
    void aSettingWalksThePlayerToAThingInTheSameRoomAtATurnAStep() {
        assertThat(after("east", "take tray")).isEqualTo("The tray is too far away to reach.");
        tell(NarrationSettings.USUAL.withWalksOver(true));
        assertThat(after("east", "take bag")).isEqualTo("The bag is too far away to reach.");
        assertThat(after("take tray")).isEqualTo("(first walking over to the tray)\nYou take the tray.");
        assertThat(game.lastPlaces())
                .hasSize(2)
                .endsWith(game.scene().story().thing("l15").home());
    }

    @Test
    void directionsAreToldByCompassOrEgocentricallyAlone() {
        tell(NarrationSettings.USUAL.withBearings(NarrationSettings.Bearings.COMPASS));
        assertThat(after("e. exits. open door. directions to store"))
                .contains("To the west an opening")
                .doesNotContain("left (", "ahead", "your");
        tell(NarrationSettings.USUAL.withBearings(NarrationSettings.Bearings.EGOCENTRIC));
        assertThat(after("look. exits. s. directions to store. open door"))
                .contains("On your right an opening", "the left door")
                .doesNotContain("north", "south", "east", "west");
    }

    @Test
    void theDesignerRewordsMessagesAndAddsCommands() {
        tell(NarrationSettings.USUAL
                .withWording("open.done", "{Thing} creaks.")
                .withWording("action.open", "access | prise {thing} ajar")
                .withWording("wait", "{nothing}"));
        assertThat(after("access hatch")).isEqualTo("The green door creaks.");
        assertThat(after("prise bag ajar")).isEqualTo("The bag creaks.");
        assertThat(after("wait")).isEqualTo("Time passes.");
        assertThat(Vocabulary.fault("wait", "{nothing}")).contains("{nothing} is not filled in there");
        assertThat(Vocabulary.fault("action.put-in", "stuff {thing}"))
                .contains("“stuff {thing}” should be shaped like “put {things} in {other}”");
    }

    @Test
    void aGameSavedInVersionOneIsRestoredWhole() {
        after("search rug. put item in ship. wear bag. open bag. x key. e");
        GameState played = game.state();

        tell(NarrationSettings.USUAL);
        game.saveOn(new SavedGameFile(
                Path.of("src/test/resources/fixtures/saved-game-1.json"),
                game.scene().story()));
        assertThat(after("restore")).startsWith("[Restored.]");
        assertThat(game.state()).isEqualTo(played);
    }

    @Test
    void aSavedGameOutlastsRestartingAndTheProcess(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("saves/game.json");
        assertThat(after("restore")).isEqualTo("There is no saved game.");
        game.saveOn(new SavedGameFile(file, game.scene().story()));
        assertThat(after("search rug. put item in ship. wear bag. open bag. x key. e. save"))
                .endsWith("[Saved.]");
        GameState saved = game.state();

        tell(NarrationSettings.USUAL);
        game.saveOn(new SavedGameFile(file, game.scene().story()));
        assertThat(after("restore")).startsWith("[Restored.]\n\nLong gallery");
        assertThat(game.state()).isEqualTo(saved);

        Files.writeString(file, "{\"mine\": true}");
        assertThat(after("save")).contains("not saved", "game.json", "is not a saved game");
        assertThat(file).hasContent("{\"mine\": true}");
    }

    @Property(tries = 5, seed = "2")
    void anEditedStoryIsToldAsAFreshOneWouldBe(@ForAll long seed) {
        Random random = new Random(seed);
        Narration narration = Narration.of(Plans.curiosityShop());
        for (int i = 0; i < 12; i++) {
            Plan plan = narration.plan();
            List<PlacedElement> all = plan.all(PlacedElement.class).toList();
            PlacedElement one = all.get(random.nextInt(random.nextBoolean() ? 6 : all.size()));
            narration = narration.update(
                    switch (random.nextInt(4)) {
                        case 0 -> plan.without(List.of(one.id()));
                        case 1 ->
                            plan.withNarrationSettings(
                                    plan.narrationSettings().withWording("name.definite", "the" + i + " {name}"));
                        default -> plan.with(one.renamed(random.nextBoolean() ? "Store" : "Shop"));
                    },
                    Work.TO_THE_END);
            Story fresh = Narration.of(narration.plan()).story();
            assertThat(narration.story().places()).isEqualTo(fresh.places());
            assertThat(narration.story().doors()).isEqualTo(fresh.doors());
            assertThat(narration.story().things()).isEqualTo(fresh.things());
            assertThat(narration.story().containment()).isEqualTo(fresh.containment());
        }
    }

    @Test
    void pronounsMeanWhatWasJustFoundAndWhoeverIsThere() {
        assertThat(after("talk to her")).startsWith("Ada says");
        assertThat(after("talk to me")).isEqualTo("You can't see any such thing.");
        assertThat(after("move rug", "take it")).isEqualTo("You take the стол (item).");
    }
}
