package dev.enfilade.formats.dxf;

import dev.enfilade.formats.importing.ImportReport;
import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.Segment;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the furniture on layers that are taken for walls only for want of better ones. A piece is a small block that touches
 * no other line, has no door's swing, and is not named as a column or a wall.
 */
final class LooseFurniture {
    /** In metres: the longest side of a piece, and the clear space all round it. */
    private static final double LONGEST = 2.5;

    private static final double CLEARANCE = 0.1;

    /** The strokes of each block on those layers. */
    private final Map<BlockExpansion.Insertion, List<Stroke>> blocks = new LinkedHashMap<>();

    /** Notes a stroke, in metres, of a block on such a layer. */
    void add(BlockExpansion.Insertion block, Stroke stroke) {
        blocks.computeIfAbsent(block, fresh -> new ArrayList<>()).add(stroke);
    }

    /** The strokes of the pieces that stand clear of all of a building's other lines, each piece being reported. */
    Set<Stroke> among(List<Stroke> building, ImportReport report) {
        Set<Stroke> furniture = new HashSet<>();
        BoxIndex<Segment> lines =
                new BoxIndex<>(blocks.isEmpty() ? List.of() : lines(building).toList(), Segment::box);
        blocks.forEach((block, strokes) -> {
            Box box = strokes.stream().map(stroke -> Box.of(stroke.points())).reduce(Box.EMPTY, Box::union);
            if (Math.max(box.width(), box.height()) <= LONGEST
                    && strokes.stream().noneMatch(SwingArcs::isSwing)
                    && !LayerRoles.guess(block.name()).equals(Optional.of(LayerRole.WALL))
                    && lines(strokes).collect(Collectors.toSet()).containsAll(lines.near(box.grown(CLEARANCE)))) {
                furniture.addAll(strokes);
                report.passedOver("small blocks that stand free, taken for furniture", block.name());
            }
        });
        return furniture;
    }

    private static Stream<Segment> lines(List<Stroke> strokes) {
        return strokes.stream().flatMap(stroke -> Segment.along(stroke.points()).stream());
    }
}
