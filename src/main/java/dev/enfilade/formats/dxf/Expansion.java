package dev.enfilade.formats.dxf;

import dev.enfilade.formats.Decimals;
import dev.enfilade.formats.FileException;
import dev.enfilade.formats.Limits;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Keyword;
import dev.enfilade.survey.Role;
import dev.enfilade.survey.Survey;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns the entities of a drawing's model space into strokes, through any depth of blocks. */
final class Expansion {
    private static final int DEEPEST = 32;
    private static final Set<String> SILENT = Set.of("ENDBLK", "SEQEND", "VERTEX", "ATTDEF", "BLOCK", "VIEWPORT");

    /**
     * Where a block's entities are put.
     *
     * @param layer that of the reference, which entities on layer 0 take
     * @param fixed whether all take that layer, because the block's name says what it is
     */
    private record Context(UnaryOperator<Point> place, String layer, boolean fixed, int depth) {}

    private final DxfFile file;
    private final Survey survey;
    private final List<Stroke> strokes = new ArrayList<>();
    private long made;

    private Expansion(DxfFile file, Survey survey) {
        this.file = file;
        this.survey = survey;
    }

    static List<Stroke> of(DxfFile file, Survey survey) throws FileException {
        Expansion expansion = new Expansion(file, survey);
        expansion.expand(file.entities(), new Context(UnaryOperator.identity(), "0", false, 0));
        return expansion.strokes;
    }

    private void count(int more) throws FileException {
        made += more;
        Limits.STROKES.check(made, survey.file());
        survey.work().checkpoint();
    }

    private void expand(List<Entity> entities, Context outer) throws FileException {
        for (int i = 0; i < entities.size(); i++) {
            Entity entity = entities.get(i);
            count(1);
            String layer = outer.fixed || entity.text(8).matches("0?") ? outer.layer : entity.text(8);
            // An entity drawn from below has its own x axis reversed, which is how programs often mirror one.
            boolean flipped = entity.number(230, 1) < 0 && !entity.type().matches("LINE|MTEXT|SPLINE|ELLIPSE");
            Context context = new Context(
                    flipped ? point -> outer.place.apply(new Point(-point.x(), point.y())) : outer.place,
                    layer,
                    outer.fixed,
                    outer.depth);
            if (entity.text(67).equals("1")) {
                survey.report().passedOver("entities on paper layouts", "");
            } else if (entity.type().equals("POLYLINE")) {
                addPolyline(
                        entity,
                        entities.subList(i + 1, entities.size()).stream()
                                .takeWhile(next -> next.type().equals("VERTEX"))
                                .toList(),
                        context);
            } else {
                add(entity, context);
            }
        }
    }

    private void add(Entity entity, Context context) throws FileException {
        switch (entity.type()) {
            case "LINE" -> add(List.of(entity.point(10), entity.point(11)), null, context);
            case "LWPOLYLINE" -> addBulging(entity, entity.points(10), bulges(entity), context);
            case "ARC", "CIRCLE" -> {
                double from = entity.number(50, 0);
                double sweep =
                        entity.type().equals("CIRCLE") ? 360 : ((entity.number(51, 360) - from) % 360 + 360) % 360;
                addOval(
                        entity.point(10),
                        new Point(entity.number(40, 0), 0),
                        1,
                        Math.toRadians(from),
                        Math.toRadians(sweep),
                        context);
            }
            case "ELLIPSE" -> {
                double from = entity.number(41, 0);
                double sweep = (entity.number(42, 2 * Math.PI) - from + 4 * Math.PI - 1e-9) % (2 * Math.PI);
                addOval(
                        entity.point(10),
                        entity.point(11),
                        Math.copySign(entity.number(40, 1), entity.number(230, 1)),
                        from,
                        sweep,
                        context);
            }
            case "SPLINE" -> {
                add(entity.points(11).size() > 1 ? entity.points(11) : entity.points(10), null, context);
                survey.report().repaired("Splines, drawn straight from point to point", "");
            }
            case "TEXT", "ATTRIB", "MTEXT" -> addText(entity, context);
            case "INSERT" -> insert(entity, context);
            default -> {
                if (!SILENT.contains(entity.type())) {
                    survey.report().passedOver("entities of kinds that are not read", entity.type());
                }
            }
        }
    }

    private void add(List<Point> points, @Nullable Point centre, Context context) throws FileException {
        count(points.size());
        List<Point> placed = points.stream().map(context.place).toList();
        if (placed.size() > 1 && Polylines.length(placed) > 0) {
            strokes.add(new Stroke(context.layer, placed, centre == null ? null : context.place.apply(centre), "", 0));
        }
    }

    private void addOval(Point centre, Point axis, double ratio, double from, double sweep, Context context)
            throws FileException {
        int steps = (int) Math.max(2, Math.min(48, Math.ceil(Math.toDegrees(sweep) / 7.5)));
        add(
                IntStream.rangeClosed(0, steps)
                        .mapToDouble(step -> from + sweep * step / steps)
                        .mapToObj(angle -> centre.plus(axis.times(Math.cos(angle)))
                                .plus(axis.left().times(ratio * Math.sin(angle))))
                        .toList(),
                Math.abs(Math.abs(ratio) - 1) < 0.1 ? centre : null,
                context);
    }

    /** The bulge of the edge after each corner, which follows that corner only if it has one. */
    private static List<Double> bulges(Entity polyline) throws FileException {
        List<Double> bulges = new ArrayList<>();
        for (Entity.Group group : polyline.groups()) {
            if (group.code() == 10) {
                bulges.add(0.0);
            } else if (group.code() == 42 && !bulges.isEmpty()) {
                bulges.set(bulges.size() - 1, polyline.number(group.value()));
            }
        }
        return bulges;
    }

    private void addPolyline(Entity polyline, List<Entity> vertices, Context context) throws FileException {
        if (polyline.has(70, 16 | 64)) {
            survey.report().passedOver("entities of kinds that are not read", "mesh");
            return;
        }
        List<Point> corners = new ArrayList<>();
        List<Double> bulges = new ArrayList<>();
        for (Entity vertex : vertices) {
            corners.add(vertex.point(10));
            bulges.add(vertex.number(42, 0));
        }
        addBulging(polyline, corners, bulges, context);
    }

    /** A bulge is the tangent of a quarter of the edge's turn, counterclockwise. */
    private void addBulging(Entity polyline, List<Point> corners, List<Double> bulges, Context context)
            throws FileException {
        List<Point> straight = new ArrayList<>(corners.stream().limit(1).toList());
        for (int i = 0; i < corners.size() - (polyline.has(70, 1) ? 0 : 1); i++) {
            Segment chord = new Segment(corners.get(i), corners.get((i + 1) % corners.size()));
            double turn = 4 * Math.atan(bulges.get(i));
            if (Math.abs(turn) > 1e-3 && chord.length() > 0) {
                add(straight, null, context);
                straight = new ArrayList<>();
                Point centre =
                        chord.at(0.5).plus(chord.direction().left().times(chord.length() / 2 / Math.tan(turn / 2)));
                addOval(centre, chord.from().minus(centre), Math.signum(turn), 0, Math.abs(turn), context);
            }
            straight.add(chord.to());
        }
        add(straight, null, context);
    }

    private void addText(Entity entity, Context context) throws FileException {
        boolean paragraph = entity.type().equals("MTEXT");
        String text = TextCodes.plain(
                entity.groups().stream()
                        .filter(group -> group.code() == 1 || (paragraph && group.code() == 3))
                        .map(Entity.Group::value)
                        .collect(Collectors.joining()),
                paragraph);
        double height = entity.number(40, 1);
        int attachment = (int) entity.number(71, 1) - 1;
        int across = (int) (paragraph ? attachment % 3 : entity.number(72, 0));
        Point anchor = entity.point(paragraph || across == 0 || entity.text(11).isEmpty() ? 10 : 11);
        Point along = paragraph && entity.point(11).length() > 0
                ? entity.point(11).unit()
                : new Point(1, 0).turned(entity.number(50, 0));
        double halfWidth =
                0.35 * height * text.lines().mapToInt(String::length).max().orElse(0);
        Point middle = anchor.plus(along.times(across == 0 ? halfWidth : across == 2 ? -halfWidth : 0))
                .plus(along.left().times(height / 2 * (!paragraph || attachment > 5 ? 1 : attachment < 3 ? -1 : 0)));
        if (!text.isEmpty() && !(entity.type().equals("ATTRIB") && entity.has(70, 1))) {
            Point placed = context.place.apply(middle);
            strokes.add(new Stroke(
                    context.layer,
                    List.of(placed),
                    null,
                    text,
                    placed.distance(context.place.apply(middle.plus(along.left().times(height))))));
        }
    }

    private void insert(Entity reference, Context context) throws FileException {
        String name = reference.text(2);
        List<Entity> block = file.blocks().get(name.toUpperCase(Locale.ROOT));
        if (block == null) {
            survey.report().skipped("references to blocks that the file lacks", name);
            return;
        }
        if (context.depth >= DEEPEST) {
            throw new FileException(
                    survey.file(),
                    "has blocks more than " + DEEPEST + " deep in one another, or the block “"
                            + Decimals.shortened(name) + "” is inside itself");
        }
        Optional<Role> said = Role.spokenOf(name).stream()
                .filter(role -> role == Role.DOOR || role == Role.WINDOW)
                .findFirst()
                .filter(role -> !context.fixed);
        Point base = block.get(0).point(10);
        Point at = reference.point(10);
        Point scale = new Point(reference.number(41, 1), reference.number(42, 1));
        double turn = reference.number(50, 0);
        for (int column = 0; column < Math.max(1, reference.number(70, 1)); column++) {
            for (int row = 0; row < Math.max(1, reference.number(71, 1)); row++) {
                Point shift = new Point(column * reference.number(44, 0), row * reference.number(45, 0));
                UnaryOperator<Point> place = point -> context.place.apply(
                        at.plus(new Point((point.x() - base.x()) * scale.x(), (point.y() - base.y()) * scale.y())
                                .plus(shift)
                                .turned(turn)));
                expand(
                        block,
                        new Context(
                                place,
                                said.map(role -> Keyword.words(role) + " blocks")
                                        .orElse(context.layer),
                                context.fixed || said.isPresent(),
                                context.depth + 1));
            }
        }
    }
}
