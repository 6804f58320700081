package dev.enfilade.formats.dxf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.formats.importing.ImportChoices;
import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Room;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DxfDrawingTest {
    /** The area inside a box of 9 by 5 m, each of whose lines is taken for a wall 2 cm thick. */
    private static final double FLOOR_OF_9_BY_5 = (9 - 0.02) * (5 - 0.02);

    @TempDir
    Path folder;

    private Sketch hall() {
        return Sketch.inMetres(folder).add(Sketch.box("WALL", 0, 0, 9, 5));
    }

    /** The partition is in a block inside a block, and the layers are those of the outer, the inner and the line. */
    @ParameterizedTest
    @CsvSource({
        "Plain, 0, WALL, 2", "FROZEN-WALL, Plain, WALL, 1", "Plain, frozen-wall, WALL, 1", "Off-wall, Plain, WALL, 2",
        "OFF-WALL, 0, 0, 1", "WALL, 0, 0, 2", "Off-wall, WALL, 0, 2", "WALL, 0, off-WALL, 1",
        "WALL 60 1, 0, 0, 1", "WALL, 0 60 1, 0, 1", "WALL, 0, 0 60 1, 1", "WALL 67 1, 0, WALL, 1"
    })
    void onlyWhatIsShownIsRead(String outer, String inner, String line, int rooms) throws Exception {
        assertThat(partitioned(outer, inner, line).plan().all(Room.class)).hasSize(rooms);
    }

    private Sketch partitioned(String outer, String inner, String line) {
        return hall().tables("0 LAYER 2 Frozen-Wall 70 1 0 LAYER 2 Off-Wall 62 -7 0 LAYER 2 0 70 1")
                .block("Inner", Sketch.line(line, 4, 0, 4, 5))
                .block("Outer", "0 INSERT 2 INNER 8 " + inner)
                .add("0 INSERT 2 outer 8 " + outer);
    }

    @Test
    void aFrozenLayerCanBeAskedFor() throws Exception {
        assertThat(partitioned("Frozen-Wall", "Plain", "WALL")
                        .choosing(ImportChoices.USUAL.withRole("frozen-wall", LayerRole.WALL))
                        .plan()
                        .all(Room.class))
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"Plain, Larder", "Cold, Room 1", "Plain 60 1, Room 1", "Plain 67 1, Room 1"})
    void attributesAreHiddenWithTheirBlock(String layer, String name) throws Exception {
        assertThat(hall().tables("0 LAYER 2 Cold 70 1")
                        .block("Tag", "")
                        .add("0 INSERT 2 Tag 10 50 8 " + layer + " 0 ATTRIB 8 TEXT 10 2 20 2 40 0.2 1 Larder 0 SEQEND")
                        .plan()
                        .all(Room.class)
                        .map(Room::name))
                .containsExactly(name);
    }

    @Test
    void aDrawingThatIsOnlyReferredToIsReported() throws Exception {
        assertThat(hall().block("Annexe", "70 4 1 annexe.dwg")
                        .add("0 INSERT 2 Annexe")
                        .report())
                .contains("references to other drawings", "Annexe");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "WALL"})
    void aFlatIsNoDoorWhateverItIsCalled(String layer) throws Exception {
        assertThat(Sketch.inMetres(folder)
                        .block("Unit␣with␣door", Sketch.box(layer, 0, 0, 9, 5) + Sketch.line(layer, 4, 0, 4, 5))
                        .add("0 INSERT 2 Unit␣with␣door 50 30")
                        .plan()
                        .all(Room.class))
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"Sliding␣door, WALL, CLOSED", "*U4, 0, CLOSED", "Sliding␣door, FURNITURE, OPENING"})
    void aSmallBlockIsADoorByItsNameUnlessItsLayerSaysOtherwise(String name, String layer, Door.State state)
            throws Exception {
        assertThat(hall().tables("0 BLOCK_RECORD 5 A1 2 Pocket␣door")
                        .tables("0 BLOCK_RECORD 5 A2 2 *U4 1001 AcDbBlockRepBTag 1070 1 1005 A1")
                        .block(name, Sketch.line("0", 0, 0, 0, 0.55) + Sketch.line("0", 0.02, 0.45, 0.02, 1))
                        .add(Sketch.line("WALL", 4, 0, 4, 2) + Sketch.line("WALL", 4, 3, 4, 5))
                        .add("0 INSERT 2 " + name + " 8 " + layer + " 10 4 20 2")
                        .plan()
                        .all(Door.class)
                        .map(Door::state))
                .containsExactly(state);
    }

    @ParameterizedTest
    @CsvSource({"T7, 44.7", "Column, 43.7"})
    void aSmallFreeBlockOnAPlainLayerIsFurniture(String name, double floor) throws Exception {
        assertThat(Sketch.inMetres(folder)
                        .block(name, Sketch.box("0", 0, 0, 1, 1))
                        .add(Sketch.box("0", 0, 0, 9, 5) + "0 INSERT 2 " + name + " 10 4 20 2")
                        .add("0 TEXT 10 1 20 1 40 0.2 1 Hall")
                        .floor())
                .isCloseTo(floor, within(0.1));
    }

    @ParameterizedTest
    @CsvSource({
        "1, 0.0254",
        "2, 0.3048",
        "3, 1609.344",
        "4, 0.001",
        "5, 0.01",
        "6, 1",
        "7, 1000",
        "8, 2.54e-8",
        "9, 2.54e-5",
        "10, 0.9144",
        "11, 1e-10",
        "12, 1e-9",
        "13, 1e-6",
        "14, 0.1",
        "15, 10",
        "16, 100",
        "17, 1e9",
        "18, 1.496e11",
        "19, 9.461e15",
        "20, 3.086e16",
        "21, 0.3048006",
        "22, 0.02540005",
        "23, 0.9144018",
        "24, 1609.347"
    })
    void everyUnitIsKnown(int code, double metres) throws Exception {
        assertThat(new Sketch(folder)
                        .header("9 $INSUNITS 70 " + code)
                        .add(Sketch.box("WALL", 0, 0, 9 / metres, 5 / metres))
                        .floor())
                .isCloseTo(FLOOR_OF_9_BY_5, within(0.03));
    }

    private Sketch inMillimetres() {
        return new Sketch(folder).header("9 $INSUNITS 70 4");
    }

    @Test
    void aBelievableHeaderWinsOverTheSizeOfTheWhole() throws Exception {
        assertThat(inMillimetres()
                        .add(Sketch.box("WALL", 0, 0, 300_000, 100_000))
                        .floor())
                .isCloseTo(30_000, within(10.0));
        Sketch detailed = inMillimetres().add(Sketch.box("0", 0, 0, 9000, 5000));
        for (int i = 0; i < 40; i++) {
            detailed.add("0 CIRCLE 10 " + (100 + 200 * i) + " 20 -900 40 30");
        }
        assertThat(detailed.floor()).isCloseTo(FLOOR_OF_9_BY_5, within(0.03));
    }

    @Test
    void aBelievableHeaderWinsOverSmallArcs() throws Exception {
        assertThat(inMillimetres()
                        .add(Sketch.box("0", 0, 0, 9000, 5000))
                        .add(Sketch.swing("0", 0, -900, 85) + Sketch.swing("0", 900, -900, 85))
                        .floor())
                .isCloseTo(FLOOR_OF_9_BY_5, within(0.03));
    }

    @ParameterizedTest
    @CsvSource({"4, 0.0254, inches", "6, 0.3048, feet", "1, 0.001, millimetres", "6, 0.01, centimetres"})
    void aFalseHeaderIsCaughtAndReported(int code, double metres, String unit) throws Exception {
        Sketch sketch = new Sketch(folder)
                .header("9 $INSUNITS 70 " + code)
                .add(Sketch.box("WALL", 0, 0, 9 / metres, 5 / metres))
                .add(Sketch.swing("DOOR", 1 / metres, 0, 0.8 / metres)
                        + Sketch.swing("DOOR", 6 / metres, 0, 0.8 / metres));
        assertThat(sketch.floor()).isCloseTo(FLOOR_OF_9_BY_5, within(0.03));
        assertThat(sketch.report()).contains("read in " + unit, "though it claims");
    }

    @Test
    void mapCoordinatesInMillimetresAndDecimalCommasAreRead() throws Exception {
        assertThat(inMillimetres()
                        .add(Sketch.box("WALL", 4e8, 5.5e9, 4e8 + 9000, 5.5e9 + 5000)
                                .replace('.', ','))
                        .floor())
                .isCloseTo(FLOOR_OF_9_BY_5, within(0.03));
    }

    @ParameterizedTest
    @CsvSource({"WALL, 500, read as walls", "0, 500, read as walls", "FURNITURE, 2000, blocks are expanded"})
    void anArrayPastALimitIsRefused(String layer, int side, String limit) {
        Sketch sketch = new Sketch(folder)
                .block("B", Sketch.line("0", 0, 0, 1, 0))
                .add("0 INSERT 2 B 8 " + layer + " 44 2 45 2 70 " + side + " 71 " + side);
        assertThatThrownBy(sketch::plan).hasMessageContainingAll("past the limit", limit);
    }
}
