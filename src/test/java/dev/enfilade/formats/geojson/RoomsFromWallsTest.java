package dev.enfilade.formats.geojson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.formats.PlanReader;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Window;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoomsFromWallsTest {
    @TempDir
    Path folder;

    private final List<String> features = new ArrayList<>();

    private void add(String properties, String type, String coordinates) {
        features.add("{'type':'Feature','properties':{%s},'geometry':{'type':'%s','coordinates':%s}}"
                .formatted(properties, type, coordinates));
    }

    private void box(String properties, double x0, double y0, double x1, double y1) {
        add(
                properties,
                "Polygon",
                "[[[%1$s,%2$s],[%3$s,%2$s],[%3$s,%4$s],[%1$s,%4$s],[%1$s,%2$s]]]".formatted(x0, y0, x1, y1));
    }

    /** Two rooms 4 m deep, with a gap in the wall between them from 1 to 1.9 m. */
    private void walls(int level, double west, double partition) {
        String wall = "'type':'wall','level':" + level;
        box(wall, west - 0.2, -0.2, 8.4, 0);
        box(wall, west - 0.2, 4, 8.4, 4.2);
        box(wall, west - 0.2, 0, west, 4);
        box(wall, 8.2, 0, 8.4, 4);
        box(wall, partition, 0, partition + 0.2, 1);
        box(wall, partition, 1.9, partition + 0.2, 4);
    }

    private PlanReader.Opened read() throws Exception {
        return PlanReader.read(Files.writeString(
                folder.resolve("plan.geojson"),
                ("{'type':'FeatureCollection','features':" + features + "}").replace('\'', '"')));
    }

    @Test
    void eachLevelHasItsRoomsWhereTheFileDrawsThem() throws Exception {
        walls(2, 0, 4);
        walls(3, 2, 5);
        box("'type':'door','level':2,'name':'Hatch','locked':'yes'", 4, 1, 4.2, 1.9);
        box("'type':'window','level':3", 6, 4, 7.5, 4.2);
        add("'type':'room','name':'Studio','level':3", "Point", "[3,2]");
        PlanReader.Opened opened = read();
        Plan plan = opened.plan();

        assertThat(plan.on(2, Room.class))
                .hasSize(2)
                .allSatisfy(room -> assertThat(room.outline().area()).isCloseTo(16, within(0.2)));
        assertThat(plan.on(3, Room.class))
                .hasSize(2)
                .filteredOn(room -> room.name().equals("Studio"))
                .singleElement()
                .satisfies(room -> assertThat(room.outline().box().centre().distance(new Point(3.5, 2)))
                        .isLessThan(0.02));
        assertThat(plan.on(2, Door.class))
                .extracting(Door::name, Door::state)
                .containsExactly(Tuple.tuple("Hatch", Door.State.LOCKED));
        assertThat(plan.on(3, Door.class)).extracting(Door::state).containsExactly(Door.State.OPENING);
        assertThat(plan.all(Window.class)).extracting(Window::level).containsExactly(3);
        assertThat(opened.problems()).noneMatch(problem -> problem.message().contains("nothing"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"LineString|[[4.1,1],[4.1,1.9]]", "Point|[4.1,1.45]"})
    void aDoorThatIsNoPolygonIsNotDoubled(String type, String coordinates) throws Exception {
        walls(0, 0, 4);
        add("'type':'door','name':'Hatch'", type, coordinates);
        Plan plan = read().plan();
        assertThat(plan.all(Room.class)).hasSize(2);
        assertThat(plan.all(Door.class)).extracting(Door::name).containsExactly("Hatch");
    }

    @Test
    void aFileThatHasRoomsGetsNoMore() throws Exception {
        walls(0, 0, 4);
        box("'name':'Studio'", 0, 0, 4, 4);
        assertThat(read().plan().all(Room.class)).extracting(Room::name).containsExactly("Studio");
    }
}
