package dev.enfilade.formats.dxf;

import dev.enfilade.formats.importing.CoordinateFrame;
import dev.enfilade.formats.importing.DrawingUnit;
import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.formats.importing.NoRoomsException;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.text.Keyword;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lines and texts of a DXF drawing in metres, with the lines sorted by what they are taken for. */
final class SortedDrawing {
    private static final Set<LayerRole> DRAWN =
            EnumSet.of(LayerRole.WALL, LayerRole.ROOM, LayerRole.DOOR, LayerRole.WINDOW);

    /** Beyond this many metres from the origin, numbers are too coarse for the geometry. */
    private static final double FURTHEST = 1e9;

    /** A stroke that is kept, with the innermost block and the door or window block that it may be part of. */
    private record Kept(
            Stroke stroke,
            BlockExpansion.@Nullable Insertion within,
            @Nullable NamedBlock block) {}

    /** What has been seen on one layer. */
    private static final class Tally {
        /** Empty while it is not known whether the layer holds walls. */
        final Optional<LayerRole> role;

        final Optional<LayerRole> guess;
        long strokes;
        long texts;

        Tally(Optional<LayerRole> role, Optional<LayerRole> guess) {
            this.role = role;
            this.guess = guess;
        }

        void count(Stroke stroke) {
            strokes++;
            texts += stroke.isText() ? 1 : 0;
        }
    }

    private final DxfFile file;
    private final RawImport rawImport;
    private final NamedBlock.Finder namedBlocks = new NamedBlock.Finder();
    private final Map<String, Tally> layers = new LinkedHashMap<>();
    private final List<Kept> kept = new ArrayList<>();
    private final Map<LayerRole, List<Stroke>> strokes = new EnumMap<>(LayerRole.class);
    private final List<Stroke> texts = new ArrayList<>();
    private final LooseFurniture furniture = new LooseFurniture();
    private long wallLines;
    private long undecidedLines;

    private SortedDrawing(DxfFile file, RawImport rawImport) {
        this.file = file;
        this.rawImport = rawImport;
    }

    static SortedDrawing of(DxfFile file, RawImport rawImport) throws FileException {
        SortedDrawing drawing = new SortedDrawing(file, rawImport);
        BlockExpansion.of(file, rawImport, drawing::add);
        drawing.sort();
        return drawing;
    }

    List<Stroke> all(LayerRole role) {
        return strokes.getOrDefault(role, List.of());
    }

    /** The lines of walls, and the outlines of rooms. */
    List<Stroke> walls() {
        return Stream.concat(all(LayerRole.WALL).stream(), all(LayerRole.ROOM).stream())
                .toList();
    }

    List<Stroke> texts() {
        return texts;
    }

    private static boolean isWall(LayerRole role) {
        return role == LayerRole.WALL || role == LayerRole.ROOM;
    }

    private Tally tally(String layer) {
        return layers.computeIfAbsent(layer, name -> {
            Optional<LayerRole> guess =
                    file.layers().named(name).isHidden() ? Optional.of(LayerRole.SKIP) : LayerRoles.guess(name);
            LayerRole chosen = rawImport.choices().roles().get(name.toLowerCase(Locale.ROOT));
            return new Tally(Optional.ofNullable(chosen).or(() -> guess), guess);
        });
    }

    /** Counts a stroke, and keeps it only if it may be of use. */
    private void add(Stroke stroke, BlockExpansion.@Nullable Insertion within) throws FileException {
        Tally layer = tally(stroke.layer());
        LayerRole role = layer.role.orElse(LayerRole.WALL);
        NamedBlock block = role == LayerRole.SKIP ? null : namedBlocks.around(within);
        if (block != null) {
            block.add(stroke);
        }
        if (block != null && (stroke.isText() || DRAWN.contains(role) || block.isSpokenOfBy(stroke.layer()))) {
            kept.add(new Kept(stroke, within, block));
            return;
        }
        layer.count(stroke);
        if (layer.role.isEmpty()) {
            undecidedLines += stroke.lines();
        } else if (isWall(role)) {
            wallLines += stroke.lines();
            Limits.WALL_STROKES.check(wallLines, rawImport.file());
        }
        // So many lines on layers whose names say nothing will be either left out or refused.
        boolean tooMany = layer.role.isEmpty() && undecidedLines > Limits.WALL_STROKES.most();
        if (stroke.isText() ? role != LayerRole.SKIP : DRAWN.contains(role) && !tooMany) {
            kept.add(new Kept(stroke, within, null));
        }
    }

    /** In a drawing with no layer named for walls, every layer whose name says nothing else holds them. */
    private void sort() throws FileException {
        boolean named =
                layers.values().stream().anyMatch(layer -> layer.strokes > layer.texts && isNamedForWalls(layer))
                        || kept.stream()
                                .anyMatch(one -> !one.stroke.isText()
                                        && one.block != null
                                        && one.block.hasSeveralLayers()
                                        && isNamedForWalls(tally(one.stroke.layer())));
        LayerRole otherwise = named ? LayerRole.LABEL : LayerRole.WALL;
        Limits.WALL_STROKES.check(wallLines + (named ? 0 : undecidedLines), rawImport.file());
        layers.forEach((name, layer) -> {
            for (long i = 0; i < layer.strokes; i++) {
                rawImport.role(name, layer.guess.orElse(otherwise));
            }
        });
        double unit = unit(otherwise);
        for (Kept one : kept) {
            place(one, otherwise, unit);
        }
        kept.clear();
        tellOfUnusedLayers(otherwise);
        Limits.WALL_STROKES.check(walls().stream().mapToLong(Stroke::lines).sum(), rawImport.file());
        Set<Stroke> loose =
                furniture.among(strokes.values().stream().flatMap(List::stream).toList(), rawImport.report());
        if (!loose.isEmpty()) {
            all(LayerRole.WALL).removeAll(loose);
        }
        if (walls().isEmpty()) {
            throw new NoRoomsException(rawImport, ": no layer with lines was taken for walls. Say which holds them");
        }
        rawImport.readAs(DrawingUnit.describe(unit));
        CoordinateFrame.placeDrawing(rawImport, walls().get(0).first());
    }

    private void tellOfUnusedLayers(LayerRole otherwise) {
        layers.forEach((name, layer) -> {
            if (!DRAWN.contains(layer.role.orElse(otherwise))) {
                String own = name.replaceFirst("(?s).*[$|]", "");
                for (long i = 0; i < layer.strokes - layer.texts; i++) {
                    rawImport.report().passedOver("lines on layers that are not walls, doors or windows", own);
                }
            }
        });
    }

    private static boolean isNamedForWalls(Tally layer) {
        return layer.guess.equals(Optional.of(LayerRole.WALL)) || layer.role.equals(Optional.of(LayerRole.WALL));
    }

    /** The metres in one of the drawing's units. */
    private double unit(LayerRole otherwise) {
        if (rawImport.choices().unit() > 0) {
            return rawImport.choices().unit();
        }
        List<Stroke> walls = new ArrayList<>();
        List<Stroke> doors = new ArrayList<>();
        List<Stroke> lettering = new ArrayList<>();
        for (Kept one : kept) {
            LayerRole role = tally(one.stroke.layer()).role.orElse(otherwise);
            if (one.stroke.isText()) {
                lettering.add(one.stroke);
            } else {
                if (isWall(role)) {
                    walls.add(one.stroke);
                }
                if (role == LayerRole.DOOR || (one.block != null && one.block.role() == LayerRole.DOOR)) {
                    doors.add(one.stroke);
                }
            }
        }
        return walls.isEmpty()
                ? 1
                : new DrawingScale(walls, doors, lettering).unit(file.header().unit(), rawImport.report());
    }

    private void place(Kept one, LayerRole otherwise, double unit) throws FileException {
        Stroke stroke = one.stroke.scaled(unit);
        Tally layer = tally(stroke.layer());
        LayerRole role = layer.role.orElse(otherwise);
        NamedBlock block = one.block;
        if (block != null && block.isNarrow(unit) && !(isNamedForWalls(layer) && block.hasSeveralLayers())) {
            stroke = stroke.on(Keyword.words(block.role()) + " blocks");
            role = rawImport.role(stroke.layer(), block.role());
        } else if (block != null) {
            rawImport.role(stroke.layer(), layer.guess.orElse(otherwise));
            layer.count(stroke);
        }
        if (stroke.isText() ? role != LayerRole.SKIP : DRAWN.contains(role)) {
            if (!stroke.isWithin(FURTHEST)) {
                throw new FileException(
                        rawImport.file(),
                        "reaches too far from its origin when it is read in " + DrawingUnit.describe(unit));
            }
            if (role == LayerRole.WALL && layer.role.isEmpty() && !stroke.isText() && one.within != null) {
                furniture.add(one.within, stroke);
            }
            (stroke.isText() ? texts : strokes.computeIfAbsent(role, fresh -> new ArrayList<>())).add(stroke);
        }
    }
}
