package dev.enfilade.formats.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.editor.Desk;
import dev.enfilade.formats.Readings;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.plan.Plan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainEntranceTest {
    @TempDir
    Path folder;

    private static String room(String name, int level, double x0, double x1) {
        return Readings.feature("`name`:`" + name + "`,`level`:" + level, Readings.box(x0, 0, x1, 4));
    }

    private static String door(int level, double x, double y) {
        return Readings.feature("`type`:`door`,`level`:" + level, Readings.point(x, y));
    }

    private Plan imported(int level) throws IOException {
        return imported(level, door(level, 0, 2));
    }

    @Test
    void aDoorThatTheFileCallsTheMainEntranceWins() throws IOException {
        assertThat(start(imported(
                        0, Readings.feature("`door`:`yes`,`entrance`:`main`,`level`:0", Readings.point(0, 2)))))
                .isEqualTo("Store, facing east");
    }

    private Plan imported(int level, String storeDoor) throws IOException {
        return Plans.read(Readings.write(
                folder.resolve("block.geojson"),
                Readings.collection(
                        room("Attic", 3, 0, 4),
                        room("Shed", 0, 30, 33),
                        door(0, 31, 0),
                        room("Store", level, 0, 4),
                        room("Corridor", level, 4, 8),
                        room("Office", level, 8, 12),
                        door(level, 4, 2),
                        door(level, 8, 2),
                        storeDoor,
                        door(level, 6, 4))));
    }

    private static String start(Plan plan) {
        Story story = Narration.of(plan).story();
        StoryQuest roaming = story.requireQuest(null);
        return story.place(roaming.start()).location().name() + ", facing "
                + roaming.facing().word();
    }

    @Test
    void thePlayerStartsJustInsideTheMainPartsBusiestDoor() throws IOException {
        assertThat(start(imported(0))).isEqualTo("Corridor, facing south");
    }

    @Test
    void theEntrancesLevelIsShown() throws IOException {
        assertThat(new Desk(imported(1)).document.level()).isEqualTo(1);
    }

    @Test
    void withoutThatDoorTheFirstRoomIsTheStart() throws IOException {
        Plan plan = imported(0);
        Plan walledUp = plan.without(List.of(plan.narrationSettings().entrance()));

        assertThat(walledUp.narrationSettings().entrance()).isNull();
        assertThat(start(walledUp)).isEqualTo("Attic, facing north");
    }
}
