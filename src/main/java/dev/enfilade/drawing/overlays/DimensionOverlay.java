package dev.enfilade.drawing.overlays;

import dev.enfilade.drawing.ComputedOverlay;
import dev.enfilade.drawing.DimensionChain;
import dev.enfilade.drawing.DimensionChain.Station;
import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.LevelPicture;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.OverlaySheet;
import dev.enfilade.drawing.overlays.Facade.Row;
import dev.enfilade.drawing.overlays.Facade.Subject;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.text.LengthUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Draws chains of dimensions round each building. As the scale gets smaller, the openings are left out and the rooms are measured in
 * groups, until only the overall sizes remain. Sizes here are in pixels.
 */
final class DimensionOverlay extends ComputedOverlay<List<Facade>> {
    private static final double FIRST_ROW = 24;
    private static final double ROW_STEP = 27;

    /** How far a row's figures reach beyond its line. */
    private static final double FIGURES = 14;

    /** A chain whose spans are shorter than this on average is too crowded to read. */
    private static final double CROWDED = 15;

    /** The least span of a chain that has been thinned, and the shortest wall that has a chain at all. */
    private static final double ROOMY = 40;

    /** An extension line that would reach further than this into a recess is only a stub, and leaves the recess clear. */
    private static final double DEEPEST = 100;

    DimensionOverlay() {
        super(
                "dimensions",
                "Dimensions",
                "Chains of dimensions round the building: openings, rooms and walls, and overall",
                DrawingStyle.DIMENSION,
                Group.AID);
    }

    @Override
    protected List<Facade> compute(Narration narration, int level, Work work) {
        return FacadeFinder.of(narration.analysis(), level, work);
    }

    @Override
    protected void draw(List<Facade> facades, OverlaySheet sheet) {
        sheet.labelRoomSizes();
        sheet.label(marks -> marks(facades, sheet.picture(), sheet.scale()).stream()
                .filter(mark -> Mark.extent(List.of(mark), sheet.scale()).meets(sheet.box()))
                .forEach(marks::add));
    }

    @Override
    protected Box extent(LevelPicture picture, double scale) {
        return Mark.extent(
                marks(valueIn(picture.overlayState(), picture.level()).orElse(List.of()), picture, scale), scale);
    }

    @Override
    public double margin() {
        return FIRST_ROW + 2 * ROW_STEP;
    }

    private static List<Mark> marks(List<Facade> facades, LevelPicture picture, double scale) {
        LengthUnit unit = picture.plan().unit();
        List<Mark> marks = new ArrayList<>();
        List<Mark.Lettering> figures = new ArrayList<>();
        List<List<Point>> occupied = new ArrayList<>(
                picture.annotations(scale).stream().map(Box::corners).toList());
        // Oblique walls go first, since their chains must lie close to them and the others can stand further out.
        for (Facade facade : facades.stream()
                .sorted(Comparator.comparingDouble(Facade::clearance))
                .toList()) {
            List<Row> rows = legible(facade, scale);
            if (rows.isEmpty() || facade.clearance() * scale < 2 * (FIRST_ROW + FIGURES)) {
                continue;
            }
            boolean oblique = Double.isFinite(facade.clearance());
            double first = oblique ? facade.depth() + FIRST_ROW / scale : firstRow(facade, rows, occupied, scale);
            for (int i = 0; i < rows.size(); i++) {
                List<Double> crossings = rows.stream()
                        .skip(i + 1L)
                        .flatMap(row -> row.stations().stream())
                        .map(Station::position)
                        .toList();
                List<Station> stations = rows.get(i).stations().stream()
                        .map(station -> (first - station.depth()) * scale <= DEEPEST
                                ? station
                                : new Station(station.position(), first - FIRST_ROW / scale))
                        .toList();
                DimensionChain chain = new DimensionChain(facade.outward(), first + i * ROW_STEP / scale, stations);
                DimensionChain.Drawn drawn =
                        chain.draw(metres -> DimensionChain.figure(metres, unit), crossings, scale);
                if (drawn.figures().stream().noneMatch(figure -> collides(figure, figures, scale))) {
                    marks.addAll(drawn.lines());
                    figures.addAll(drawn.figures());
                    if (oblique) {
                        occupied.add(Stream.of(rows.get(i).start(), rows.get(i).end())
                                .map(end -> chain.at(end, first + FIGURES / 2 / scale))
                                .toList());
                    }
                }
            }
        }
        figures.forEach(figure -> marks.add(figure.backing(scale)));
        marks.addAll(figures);
        return marks;
    }

    private static List<Row> legible(Facade facade, double scale) {
        List<Row> rows = new ArrayList<>();
        for (Row row : facade.rows()) {
            double length = (row.end() - row.start()) * scale;
            if (length >= (row.subject() == Subject.OVERALL ? CROWDED : ROOMY)
                    && length / (row.stations().size() - 1) >= CROWDED) {
                rows.add(row);
            } else if (row.subject() == Subject.ROOMS) {
                Optional.of(row.thinned(ROOMY / scale))
                        .filter(thinned -> thinned.stations().size() > 2)
                        .ifPresent(rows::add);
            }
        }
        return rows;
    }

    /** The depth of a side's first row: near the building, but beyond anything that the rows would run through. */
    private static double firstRow(Facade facade, List<Row> rows, List<List<Point>> occupied, double scale) {
        Point outward = facade.outward();
        List<Box> inFrame = occupied.stream()
                .map(points -> Box.of(points.stream()
                        .map(point -> new Point(outward.cross(point), outward.dot(point)))
                        .toList()))
                .sorted(Comparator.comparingDouble(Box::minY))
                .toList();
        double first = facade.depth() + FIRST_ROW / scale;
        for (Box box : inFrame) {
            Box band = new Box(
                    rows.get(0).start(), first, rows.get(0).end(), first + (rows.size() - 1) * ROW_STEP / scale);
            if (band.grown(FIGURES / scale).meets(box)) {
                first = box.maxY() + (FIGURES + 2) / scale;
            }
        }
        return first;
    }

    private static boolean collides(Mark.Lettering figure, List<Mark.Lettering> others, double scale) {
        return others.stream()
                .anyMatch(other -> other.at().distance(figure.at()) * scale < 2 * ROOMY
                        && other.ground(scale).gap(figure.ground(scale)) <= 0);
    }
}
