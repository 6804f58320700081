package dev.enfilade.formats.recognition;

import static java.util.Objects.requireNonNull;

import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Work;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A drawing in metres, sorted for recognition: the straight lines and the fills of each layer, and the doors' swings apart from them. */
final class Linework {
    /** A stroke that is wider than this many metres is a fill. */
    private static final double BROAD = 0.05;

    /** An exploded arc is made of lines shorter than this many metres. */
    private static final double CHORD = 0.45;

    /**
     * The marks of one layer.
     *
     * @param role absent if neither its name nor the designer says
     * @param chosen whether the designer said
     */
    record Layer(String name, @Nullable LayerRole role, boolean chosen, List<Segment> lines, List<Outline> fills) {
        boolean isWall() {
            return role == LayerRole.WALL || role == LayerRole.ROOM;
        }

        /** Whether it may hold doors and windows. */
        boolean mayHoldFittings() {
            return role == null || role == LayerRole.DOOR || role == LayerRole.WINDOW;
        }

        Stream<Segment> edges() {
            return Stream.concat(lines.stream(), fills.stream().flatMap(fill -> fill.edges().stream()));
        }
    }

    final Drawing drawing;
    final List<Layer> layers;
    final List<DoorLeaf> leaves = new ArrayList<>();
    final List<Drawing.Text> texts;

    Linework(Drawing drawing, Map<String, LayerRole> chosen, Work work) {
        this.drawing = drawing;
        Map<String, Layer> byName = new TreeMap<>();
        Function<String, Layer> layer = name -> byName.computeIfAbsent(name, fresh -> {
            LayerRole own = chosen.get(name.toLowerCase(Locale.ROOT));
            return new Layer(
                    name,
                    own != null ? own : drawing.roles().get(name),
                    own != null,
                    new ArrayList<>(),
                    new ArrayList<>());
        });
        Map<String, List<List<Point>>> hairlines = new TreeMap<>();
        for (Drawing.Stroke stroke : drawing.strokes()) {
            if (stroke.width() > BROAD) {
                layer.apply(stroke.layer()).fills.addAll(Polygons.band(stroke.points(), stroke.width()));
            } else {
                hairlines
                        .computeIfAbsent(stroke.layer(), fresh -> new ArrayList<>())
                        .add(stroke.points());
            }
        }
        drawing.fills().forEach(fill -> layer.apply(fill.layer()).fills.addAll(Polygons.valid(fill.outline())));
        Map<CircularArc, Layer> arcs = new LinkedHashMap<>();
        hairlines.forEach((name, lines) -> {
            work.checkpoint();
            sort(lines, layer.apply(name), arcs);
        });
        texts = drawing.texts().stream()
                .filter(text -> layer.apply(text.layer()).role != LayerRole.SKIP)
                .toList();
        layers = byName.values().stream()
                .filter(each -> each.role != LayerRole.SKIP)
                .toList();
        for (Layer each : layers) {
            if (each.mayHoldFittings() && !drawing.isTraced()) {
                each.fills.forEach(fill -> swingsAlong(Stream.concat(
                                        fill.shell().stream(),
                                        Stream.of(fill.shell().get(0)))
                                .toList())
                        .forEach(arc -> arcs.put(arc, each)));
            }
        }
        hang(arcs, work);
    }

    private static List<CircularArc> swingsAlong(List<Point> line) {
        return CircularArc.swingsAlong(line).stream()
                .filter(arc -> arc.radius() >= DoorLeaf.NARROWEST && arc.radius() <= DoorLeaf.WIDEST)
                .toList();
    }

    private void sort(List<List<Point>> strokes, Layer layer, Map<CircularArc, Layer> arcs) {
        boolean swings = !drawing.isTraced() && (layer.isWall() || layer.mayHoldFittings());
        Map<Boolean, List<List<Point>>> chords = strokes.stream()
                .collect(Collectors.partitioningBy(
                        line -> swings && line.size() == 2 && Polylines.length(line) < CHORD));
        Set<Segment> lines = new LinkedHashSet<>();
        Stream.concat(
                        requireNonNull(chords.get(false)).stream(),
                        Polylines.joined(requireNonNull(chords.get(true))).stream())
                .forEach(line -> {
                    Segment.along(line).stream()
                            .filter(leg -> leg.length() > 1e-4 && !lines.contains(new Segment(leg.to(), leg.from())))
                            .forEach(lines::add);
                    if (swings) {
                        swingsAlong(line).forEach(arc -> arcs.put(arc, layer));
                    }
                });
        layer.lines.addAll(lines);
    }

    /** Makes a leaf of each arc that is no rounded corner, and takes both out of the lines. */
    private void hang(Map<CircularArc, Layer> arcs, Work work) {
        if (arcs.isEmpty()) {
            return;
        }
        Set<Segment> curved = arcs.keySet().stream()
                .flatMap(arc -> Segment.along(arc.points()).stream())
                .collect(Collectors.toSet());
        BoxIndex<Segment> all = new BoxIndex<>(
                layers.stream()
                        .filter(layer -> layer.isWall() || layer.mayHoldFittings())
                        .flatMap(Layer::edges)
                        .filter(line -> line.length() > 0.04 && !curved.contains(line))
                        .toList(),
                Segment::box);
        Set<Segment> ofDoors = layers.stream()
                .filter(layer -> layer.role == LayerRole.DOOR)
                .flatMap(Layer::edges)
                .collect(Collectors.toSet());
        Set<Segment> drawn = new HashSet<>();
        arcs.forEach((arc, layer) -> {
            work.checkpoint();
            if (layer.role != LayerRole.SKIP && !arc.roundsACorner(all)) {
                List<Segment> near = all.near(Box.around(arc.centre(), 1.3 * arc.radius()));
                DoorLeaf leaf = DoorLeaf.of(
                        arc,
                        layer.role == LayerRole.DOOR,
                        near.stream().filter(line -> !ofDoors.contains(line)).toList(),
                        near);
                if (leaf.certain() || arc.degrees() > 60) {
                    leaves.add(leaf);
                    drawn.addAll(Segment.along(arc.points()));
                    near.stream().filter(leaf::isDrawnBy).forEach(drawn::add);
                }
            }
        });
        layers.forEach(layer -> layer.lines.removeIf(drawn::contains));
    }

    /** In metres. */
    double tolerance() {
        return drawing.tolerance();
    }

    /** The lines that may show doors, windows and railings. A picture's layers are all of the same ink, so the fullest stands for them.
     *
     * @param filled the layers whose fills are walls
     */
    List<Segment> fittingLines(Set<String> filled) {
        Stream<Layer> open = layers.stream().filter(Layer::mayHoldFittings);
        return drawing.isTraced()
                ? open.map(Layer::lines)
                        .max(Comparator.comparingInt(List::size))
                        .orElse(List.of())
                : open.flatMap(layer -> filled.contains(layer.name) ? layer.lines.stream() : layer.edges())
                        .toList();
    }

    List<Segment> linesTakenFor(LayerRole role) {
        return layers.stream()
                .filter(layer -> layer.role == role)
                .flatMap(Layer::edges)
                .toList();
    }
}
