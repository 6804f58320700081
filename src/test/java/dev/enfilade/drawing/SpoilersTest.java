package dev.enfilade.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.Run;
import dev.enfilade.drawing.overlays.Overlays;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.game.engine.PuzzlePlans;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.parts.AnchorClaim;
import dev.enfilade.plan.parts.DoorAccess;
import dev.enfilade.plan.parts.Footprint;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.quest.Goal;
import dev.enfilade.plan.settings.NarrationSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpoilersTest {
    @Test
    void aRoomThatOnlyASecretDoorLeadsToIsLeftOutWithWhatIsInIt() {
        Plan map = Spoilers.removedFrom(Narration.of(PuzzlePlans.mill(NarrationSettings.Style.STORY)))
                .plan();
        assertThat(map.all(Room.class).map(Room::name)).containsExactly("Hall", "Loft", "Office");
        assertThat(map.all(Landmark.class).map(Landmark::name))
                .contains("lever")
                .doesNotContain("flask");
    }

    private static final Plan VISIBLE = Plans.withQuest(
                    Plans.twoRooms(), 1, 1, Plans.goals(Goal.of(Goal.Verb.TAKE, "l4")))
            .withAll(List.of(
                    Plans.holder("l1", "chest", 2, 3, LandmarkTraits.Holds.LOCKED),
                    Plans.holder("l2", "basket", 8, 3, LandmarkTraits.Holds.LIDLESS),
                    Plans.within(Plans.thing("l3", "apple", 8, 2), "l2")));
    private static final Plan ALL = VISIBLE.withAll(List.of(
            Plans.hidden(Plans.thing("l4", "ruby", 4, 1))
                    .withClaim(AnchorClaim.USUAL.withRadius(1))
                    .withFootprint(new Footprint(1, 1, 0)),
            Plans.within(Plans.holder("l5", "tray", 2, 2, LandmarkTraits.Holds.SURFACE), "l1"),
            Plans.within(Plans.thing("l6", "pearl", 1, 2), "l5"),
            Plans.hidden(Plans.holder("l7", "niche", 10, 1, LandmarkTraits.Holds.LIDLESS)),
            Plans.within(Plans.thing("l8", "opal", 9, 1), "l7")));

    @TempDir
    Path folder;

    @Test
    void aPictureWithEveryOverlayIsAsIfTheSecretsWereNotThere() {
        PrintSettings print = new PrintSettings(Overlays.all(), 0, null, 0, 150);
        assertThat(PrintedPage.of(Narration.of(ALL), print, false).get(0).marks())
                .containsExactlyInAnyOrderElementsOf(PrintedPage.of(Narration.of(VISIBLE), print, false)
                        .get(0)
                        .marks());
    }

    @Test
    void norAreSecretDoorsAndThingsOnIt() {
        Landmark ring = Plans.thing("l9", "ring", 3, 1);
        Plan secrets = VISIBLE.withAll(List.of(
                ring.withTraits(ring.traits().withSecret(true)),
                new Door("d9", 0, "panel", new Point(3, 0), 0.9, Door.State.CLOSED)
                        .withAccess(DoorAccess.ANY.withSecret(true))));

        assertThat(PrintedPage.of(Narration.of(secrets), PrintSettings.USUAL, false)
                        .get(0)
                        .marks())
                .containsExactlyInAnyOrderElementsOf(PrintedPage.of(Narration.of(VISIBLE), PrintSettings.USUAL, false)
                        .get(0)
                        .marks());
    }

    @Test
    void secretsAreShownOnlyIfAskedFor() throws Exception {
        Path plan = Files.writeString(folder.resolve("plan.enfilade"), PlanFile.write(ALL));
        String[] secrets = {"ruby", "tray", "pearl", "niche", "opal"};
        assertThat(Run.enfilade("", "export", plan, "--to", "svg").out())
                .contains("chest", "apple")
                .doesNotContain(secrets);
        assertThat(Run.enfilade("", "export", plan, "--to", "svg", "--show-hidden")
                        .out())
                .contains(secrets);
    }
}
