package dev.enfilade.formats.dxf;

import dev.enfilade.formats.FileException;
import dev.enfilade.formats.Limits;
import dev.enfilade.plan.Keyword;
import dev.enfilade.survey.Frame;
import dev.enfilade.survey.NoRoomsException;
import dev.enfilade.survey.Role;
import dev.enfilade.survey.Survey;
import dev.enfilade.survey.Unit;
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
final class Drawing {
    private static final Set<Role> DRAWN = EnumSet.of(Role.WALL, Role.ROOM, Role.DOOR, Role.WINDOW);

    /** Beyond this many metres from the origin, numbers are too coarse for the geometry. */
    private static final double FURTHEST = 1e9;

    /** A stroke that is kept, with the innermost block and the door or window block that it may be part of. */
    private record Kept(
            Stroke stroke,
            Expansion.@Nullable Insertion within,
            @Nullable NamedBlock block) {}

    /** What has been seen on one layer. */
    private static final class Tally {
        /** Empty while it is not known whether the layer holds walls. */
        final Optional<Role> role;

        final Optional<Role> guess;
        long strokes;
        long texts;

        Tally(Optional<Role> role, Optional<Role> guess) {
            this.role = role;
            this.guess = guess;
        }

        void count(Stroke stroke) {
            strokes++;
            texts += stroke.isText() ? 1 : 0;
        }
    }

    private final DxfFile file;
    private final Survey survey;
    private final NamedBlock.Finder namedBlocks = new NamedBlock.Finder();
    private final Map<String, Tally> layers = new LinkedHashMap<>();
    private final List<Kept> kept = new ArrayList<>();
    private final Map<Role, List<Stroke>> strokes = new EnumMap<>(Role.class);
    private final List<Stroke> texts = new ArrayList<>();
    private final LooseFurniture furniture = new LooseFurniture();
    private long wallLines;
    private long undecidedLines;

    private Drawing(DxfFile file, Survey survey) {
        this.file = file;
        this.survey = survey;
    }

    static Drawing of(DxfFile file, Survey survey) throws FileException {
        Drawing drawing = new Drawing(file, survey);
        Expansion.of(file, survey, drawing::add);
        drawing.sort();
        return drawing;
    }

    List<Stroke> all(Role role) {
        return strokes.getOrDefault(role, List.of());
    }

    /** The lines of walls, and the outlines of rooms. */
    List<Stroke> walls() {
        return Stream.concat(all(Role.WALL).stream(), all(Role.ROOM).stream()).toList();
    }

    List<Stroke> texts() {
        return texts;
    }

    private static boolean isWall(Role role) {
        return role == Role.WALL || role == Role.ROOM;
    }

    private Tally tally(String layer) {
        return layers.computeIfAbsent(layer, name -> {
            Optional<Role> guess = file.layers().named(name).isHidden() ? Optional.of(Role.SKIP) : Layers.guess(name);
            Role chosen = survey.choices().roles().get(name.toLowerCase(Locale.ROOT));
            return new Tally(Optional.ofNullable(chosen).or(() -> guess), guess);
        });
    }

    /** Counts a stroke, and keeps it only if it may be of use. */
    private void add(Stroke stroke, Expansion.@Nullable Insertion within) throws FileException {
        Tally layer = tally(stroke.layer());
        Role role = layer.role.orElse(Role.WALL);
        NamedBlock block = role == Role.SKIP ? null : namedBlocks.around(within);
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
            Limits.WALL_STROKES.check(wallLines, survey.file());
        }
        // So many lines on layers whose names say nothing will be either left out or refused.
        boolean tooMany = layer.role.isEmpty() && undecidedLines > Limits.WALL_STROKES.most();
        if (stroke.isText() ? role != Role.SKIP : DRAWN.contains(role) && !tooMany) {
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
        Role otherwise = named ? Role.LABEL : Role.WALL;
        Limits.WALL_STROKES.check(wallLines + (named ? 0 : undecidedLines), survey.file());
        layers.forEach((name, layer) -> {
            for (long i = 0; i < layer.strokes; i++) {
                survey.role(name, layer.guess.orElse(otherwise));
            }
        });
        double unit = unit(otherwise);
        for (Kept one : kept) {
            place(one, otherwise, unit);
        }
        kept.clear();
        tellOfUnusedLayers(otherwise);
        Limits.WALL_STROKES.check(walls().stream().mapToLong(Stroke::lines).sum(), survey.file());
        Set<Stroke> loose =
                furniture.among(strokes.values().stream().flatMap(List::stream).toList(), survey.report());
        if (!loose.isEmpty()) {
            all(Role.WALL).removeAll(loose);
        }
        if (walls().isEmpty()) {
            throw new NoRoomsException(survey, ": no layer with lines was taken for walls. Say which holds them");
        }
        survey.readAs(Unit.describe(unit));
        Frame.placeDrawing(survey, walls().get(0).first());
    }

    private void tellOfUnusedLayers(Role otherwise) {
        layers.forEach((name, layer) -> {
            if (!DRAWN.contains(layer.role.orElse(otherwise))) {
                String own = name.replaceFirst("(?s).*[$|]", "");
                for (long i = 0; i < layer.strokes - layer.texts; i++) {
                    survey.report().passedOver("lines on layers that are not walls, doors or windows", own);
                }
            }
        });
    }

    private static boolean isNamedForWalls(Tally layer) {
        return layer.guess.equals(Optional.of(Role.WALL)) || layer.role.equals(Optional.of(Role.WALL));
    }

    /** The metres in one of the drawing's units. */
    private double unit(Role otherwise) {
        if (survey.choices().unit() > 0) {
            return survey.choices().unit();
        }
        List<Stroke> walls = new ArrayList<>();
        List<Stroke> doors = new ArrayList<>();
        List<Stroke> lettering = new ArrayList<>();
        for (Kept one : kept) {
            Role role = tally(one.stroke.layer()).role.orElse(otherwise);
            if (one.stroke.isText()) {
                lettering.add(one.stroke);
            } else {
                if (isWall(role)) {
                    walls.add(one.stroke);
                }
                if (role == Role.DOOR || (one.block != null && one.block.role() == Role.DOOR)) {
                    doors.add(one.stroke);
                }
            }
        }
        return walls.isEmpty()
                ? 1
                : new Scale(walls, doors, lettering).unit(file.header().unit(), survey.report());
    }

    private void place(Kept one, Role otherwise, double unit) throws FileException {
        Stroke stroke = one.stroke.scaled(unit);
        Tally layer = tally(stroke.layer());
        Role role = layer.role.orElse(otherwise);
        NamedBlock block = one.block;
        if (block != null && block.isNarrow(unit) && !(isNamedForWalls(layer) && block.hasSeveralLayers())) {
            stroke = stroke.on(Keyword.words(block.role()) + " blocks");
            role = survey.role(stroke.layer(), block.role());
        } else if (block != null) {
            survey.role(stroke.layer(), layer.guess.orElse(otherwise));
            layer.count(stroke);
        }
        if (stroke.isText() ? role != Role.SKIP : DRAWN.contains(role)) {
            if (!stroke.isWithin(FURTHEST)) {
                throw new FileException(
                        survey.file(), "reaches too far from its origin when it is read in " + Unit.describe(unit));
            }
            if (role == Role.WALL && layer.role.isEmpty() && !stroke.isText() && one.within != null) {
                furniture.add(one.within, stroke);
            }
            (stroke.isText() ? texts : strokes.computeIfAbsent(role, fresh -> new ArrayList<>())).add(stroke);
        }
    }
}
