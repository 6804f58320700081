package dev.enfilade.formats.recognition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.formats.importing.ImportChoices;
import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScaleSearchTest {
    /** Three rooms of 4 by 5 m in a row, whose doorways are 1 m wide, in units of 2 cm. */
    private static double unitWith(Drawing.Text... texts) throws FileException {
        Stream<List<Double>> walls = Stream.of(
                List.of(0.0, 0.0, 600.0, 0.0),
                List.of(0.0, 250.0, 600.0, 250.0),
                List.of(600.0, 0.0, 600.0, 250.0),
                List.of(0.0, -40.0, 600.0, -40.0),
                List.of(640.0, 0.0, 640.0, 250.0));
        Stream<List<Double>> partitions = Stream.of(0.0, 200.0, 400.0)
                .flatMap(x -> Stream.of(List.of(x, 0.0, x, 100.0), List.of(x, 150.0, x, 250.0)));
        List<Drawing.Stroke> strokes = Stream.concat(walls, partitions)
                .map(line -> new Drawing.Stroke(
                        line.get(1) < 0 || line.get(0) > 600 ? "measures" : "walls",
                        List.of(new Point(line.get(0), line.get(1)), new Point(line.get(2), line.get(3))),
                        0))
                .toList();
        RawImport rawImport = new RawImport(Path.of("plan"), "test", "Plan", ImportChoices.USUAL, Work.TO_THE_END);
        return Recogniser.read(
                        List.of(new Drawing(
                                strokes, List.of(), List.of(texts), Map.of("measures", LayerRole.LABEL), 0)),
                        0,
                        rawImport)
                .floors()
                .get(0)
                .unit();
    }

    private static Drawing.Text text(String words, double x, double y) {
        return new Drawing.Text("text", words, new Point(x, y), 8);
    }

    @Test
    void withNothingWrittenADoorIsEightyCentimetres() throws FileException {
        assertThat(unitWith()).isCloseTo(0.016, within(0.0006));
    }

    @Test
    void dimensionsAndTheSizesOfRoomsGiveItExactly() throws FileException {
        assertThat(unitWith(text("12000", 300, -32), text("5.00", 648, 125))).isCloseTo(0.02, within(1e-6));
        assertThat(unitWith(text("20 m²", 100, 100), text("13'1\" x 16'5\"", 300, 100)))
                .isCloseTo(0.02, within(0.0003));
    }

    @Test
    void oneStrayNumberIsNotBelieved() throws FileException {
        assertThat(unitWith(text("12000", 300, -32))).isCloseTo(0.016, within(0.0006));
    }
}
