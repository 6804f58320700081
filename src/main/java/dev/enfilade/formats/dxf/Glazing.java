package dev.enfilade.formats.dxf;

import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.Window;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Makes windows and glass walls of the lines on a drawing's window layers and in its window blocks. */
final class Glazing {
    /** Lines closer together than this many metres are one window, and shorter ones are none. */
    private static final double FRAME = 0.3;

    /** Longer glazing is a glass wall, as is any that bends further than a wall is thick. */
    private static final double WIDEST_WINDOW = 4;

    private static final double DEEPEST_WINDOW = 0.75;
    private static final double LINE = 0.01;

    private Glazing() {}

    static void addTo(RawImport rawImport, List<Segment> lines) throws FileException {
        BoxIndex<Segment> index = new BoxIndex<>(lines, Segment::box);
        for (Outline pane : Polygons.solid(lines, LINE, FRAME)) {
            List<Segment> own = index.near(pane.box()).stream()
                    .filter(line -> pane.contains(line.at(0.5)))
                    .toList();
            if (own.isEmpty()) {
                continue;
            }
            Point along = Collections.max(own, Comparator.comparingDouble(Segment::length))
                    .direction();
            OrientedRectangle frame = OrientedRectangle.round(
                    own.stream()
                            .flatMap(line -> Stream.of(line.from(), line.to()))
                            .toList(),
                    along.left());
            if (frame.width() > WIDEST_WINDOW || frame.depth() > DEEPEST_WINDOW) {
                own.stream()
                        .filter(line -> line.length() > FRAME)
                        .forEach(line -> rawImport.addWall(0, List.of(line.from(), line.to()), 0, Wall.Form.GLASS));
            } else if (frame.width() >= FRAME) {
                rawImport
                        .openings()
                        .addWindow(
                                0,
                                "",
                                List.of(frame.share(0, 0.5), frame.share(1, 0.5)),
                                0,
                                Window.USUAL_SILL,
                                Window.USUAL_HEIGHT);
            }
        }
    }
}
