package dev.enfilade.formats.dxf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.importing.ImportChoices;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.parts.DoorSwing;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DxfReaderTest {
    @TempDir
    Path folder;

    private final StringBuilder entities = new StringBuilder();

    private void line(String layer, double... xy) {
        for (int i = 2; i < xy.length; i += 2) {
            entities.append("0 LINE 8 " + layer + " 10 " + xy[i - 2] + " 20 " + xy[i - 1] + " 11 " + xy[i] + " 21 "
                    + xy[i + 1] + " ");
        }
    }

    private void arc(double x, double y, double radius, double from, double to) {
        entities.append("0 ARC 8 DOOR 10 " + x + " 20 " + y + " 40 " + radius + " 50 " + from + " 51 " + to + " ");
    }

    private void text(String text, double x, double y) {
        entities.append("0 TEXT 8 TEXT 10 " + x + " 20 " + y + " 40 0.1 1 " + text + " ");
    }

    private Plan read() throws Exception {
        Path file = Files.writeString(
                folder.resolve("plan.dxf"),
                ("0 SECTION 2 ENTITIES " + entities + "0 ENDSEC 0 EOF ").replace(' ', '\n'));
        return PlanReader.read(List.of(file), ImportChoices.USUAL.withUnit(1), Work.TO_THE_END)
                .plan();
    }
    /** A room whose south wall has a gap from x = 1 to 2. */
    private void room() {
        line("WALL", 1, 0, 0, 0, 0, 4, 5, 4, 5, 0, 2, 0);
        text("Hall", 2, 2);
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 0, RIGHT", "2, 1, 90, LEFT", "1, -1, 270, LEFT", "2, -1, 180, RIGHT"})
    void aDoorSwingsAsItIsDrawn(double hinge, double side, double from, DoorSwing.Hinge hand) throws Exception {
        room();
        arc(hinge, 0, 1, from, from + 90);
        line("DOOR", hinge, 0, hinge, side);
        assertThat(read().all(Door.class)).singleElement().satisfies(door -> {
            assertThat(door.swing().opensTo(new Point(0, side))).isTrue();
            assertThat(door.swing().hinge()).isEqualTo(hand);
        });
    }

    @Test
    void aDoorWithLeavesAndNoArcSlides() throws Exception {
        room();
        line("DOOR", 1, 0.02, 1.55, 0.02);
        line("DOOR", 1.45, -0.02, 2, -0.02);
        assertThat(read().all(Door.class).map(door -> door.swing().hinge())).containsExactly(DoorSwing.Hinge.SLIDING);
    }

    @Test
    void anArcDrawnByEyeLeavesTheWallStraight() throws Exception {
        line("WALL", 0, 0, 0, 4, 5, 4, 5, 0, 0, 0);
        text("Hall", 2, 2);
        arc(1.5, 0, 0.5, 0, 30);
        line("WALL", 1, 0, 1.94, 0.25);
        Plan plan = read();
        assertThat(plan.all(Room.class).map(room -> room.points().size())).containsExactly(4);
        assertThat(plan.all(Door.class).map(Door::width)).containsExactly(1.0);
    }

    @Test
    void aPorchIsOpenAndTheNarrowWindowOnItIsNoWayIn() throws Exception {
        line("WALL", 1, 0, 0, 0, 0, 4, 5, 4, 5, 0, 3.46, 0);
        line("WALL", 2, 0, 3, 0);
        line("DOOR", 3, 0, 3.46, 0);
        arc(1, 0, 1, 0, 90);
        line("DOOR", 1, 0, 1, 1);
        line("WALL", 0, 0, 0, -2, 5, -2, 5, 0);
        text("Hall", 2, 2);
        text("Porch", 2, -1);
        Plan plan = read();
        assertThat(plan.all(Door.class).map(door -> Math.round(door.at().y()) + " " + door.state()))
                .containsExactly("0 CLOSED");
        assertThat(Narration.of(plan)
                        .analysis()
                        .locations()
                        .doors()
                        .map(door -> Math.round(door.at().x()) + ","
                                + Math.round(door.at().y()) + " " + door.state()))
                .as("the porch's three free sides are ways")
                .contains("0,-1 OPENING", "5,-1 OPENING")
                .anyMatch(way -> way.endsWith(",-2 OPENING"))
                .hasSize(4);
        assertThat(plan.all(Window.class)
                        .map(window -> Math.round(10 * window.at().x())))
                .containsExactly(32L);
        assertThat(plan.all(Room.class).map(room -> room.points().size())).containsExactly(4, 4);
    }
}
