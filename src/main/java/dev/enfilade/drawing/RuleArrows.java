package dev.enfilade.drawing;

import dev.enfilade.geometry.Point;
import dev.enfilade.locations.Location;
import dev.enfilade.locations.Locations;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.Spot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Arrows from what each rule fires on to the things and places that it acts on. Where one end is on another level, the
 * arrow is a stub that names it.
 *
 * @param locations may be an edit behind the plan
 * @param scale in pixels to the metre
 */
public record RuleArrows(Plan plan, Locations locations, int level, double scale) {
    /** In pixels: how far an arrow stops short of its ends, and the length of a stub. */
    private static final double CLEAR = 11;

    private static final double STUB = 42;
    private static final int STEPS = 16;

    private record Arrow(Spot from, Spot to) {}

    /** An end of an arrow, on the level in view if it is there. */
    private record End(Point at, int level, String name) {}

    /** The marks for some rules. Those that join the same two ends share an arrow. */
    public List<Mark> of(Stream<Rule> rules, DrawingStyle style) {
        List<Mark> marks = new ArrayList<>();
        Map<Point, Integer> stubs = new HashMap<>();
        for (Arrow arrow : rules.flatMap(RuleArrows::arrows).distinct().toList()) {
            End from = end(arrow.from).orElse(null);
            End to = end(arrow.to).orElse(null);
            if (from == null || to == null || (from.level != level && to.level != level)) {
                continue;
            }
            if (from.level == to.level) {
                bow(from.at, to.at, style, marks);
            } else {
                boolean outwards = from.level == level;
                Point here = outwards ? from.at : to.at;
                stub(here, outwards ? to : from, outwards, stubs.merge(here, 1, Integer::sum) - 1, style, marks);
            }
        }
        return marks;
    }

    /** A thing that is given or used leads to what receives it, and that to the effects. */
    private static Stream<Arrow> arrows(Rule rule) {
        List<Spot> causes = Stream.concat(
                        things(rule.trigger().thing(), rule.trigger().other()),
                        Stream.ofNullable(rule.trigger().place()))
                .toList();
        if (causes.isEmpty()) {
            return Stream.empty();
        }
        Spot last = causes.get(causes.size() - 1);
        Stream<Arrow> effects = rule.effects().stream()
                .flatMap(effect -> Stream.concat(things(effect.thing(), null), Stream.ofNullable(effect.place())))
                .filter(target -> !causes.contains(target))
                .map(target -> new Arrow(last, target));
        return Stream.concat(Stream.of(new Arrow(causes.get(0), last)), effects)
                .filter(arrow -> !arrow.from.equals(arrow.to));
    }

    private static Stream<Spot> things(@Nullable String one, @Nullable String other) {
        return Stream.concat(Stream.ofNullable(one), Stream.ofNullable(other)).map(Spot.In::new);
    }

    private Optional<End> end(Spot spot) {
        if (spot instanceof Spot.At at) {
            return Optional.of(new End(at.point(), at.level(), "a place"));
        }
        return plan.find(PlacedElement.class, ((Spot.In) spot).id())
                .filter(element -> !plan.drawingSettings().hidden().contains(element.id()))
                .map(element -> new End(
                        element instanceof PointElement point
                                ? point.at()
                                : locations
                                        .find(spot)
                                        .map(Location::at)
                                        .orElse(element.box().centre()),
                        element.isOn(level) ? level : element.level(),
                        element.label()));
    }

    private void bow(Point from, Point to, DrawingStyle style, List<Mark> marks) {
        double length = from.distance(to);
        if (length * scale < 2) {
            return;
        }
        double clear = Math.min(0.25, CLEAR / scale / length);
        Point control = from.part(to, 0.5).plus(to.minus(from).left().times(0.16));
        List<Point> curve = IntStream.rangeClosed(0, STEPS)
                .mapToDouble(step -> clear + (1 - 2 * clear) * step / STEPS)
                .mapToObj(along -> from.part(control, along).part(control.part(to, along), along))
                .toList();
        marks.add(Mark.Line.open(curve, style));
        head(curve.get(STEPS - 1), curve.get(STEPS), style, marks);
    }

    /** It points up the sheet for a level above, and down for one below. Several at one point fan out. */
    private void stub(Point here, End far, boolean outwards, int serial, DrawingStyle style, List<Mark> marks) {
        double side = far.level > level ? 1 : -1;
        Point way = new Point(0.3 + 0.2 * serial, side * (1 + 0.75 * serial));
        Point near = here.plus(way.unit().times(CLEAR / scale));
        Point tip = here.plus(way.times(STUB / scale));
        marks.add(Mark.Line.between(near, tip, style));
        head(outwards ? near : tip, outwards ? tip : near, style, marks);
        List<String> lines = List.of(
                (outwards ? "to " : "from ") + Typeface.oneLine(far.name),
                "(" + plan.level(far.level).map(Level::name).orElse("") + ")");
        for (int i = 0; i < lines.size(); i++) {
            Point middle = tip.plus(new Point(0, (side * 17 + 6 - 12 * i) / scale));
            Mark.Lettering sign = new Mark.Lettering(middle, lines.get(i), 10, false, style, Mark.Lettering.LEVEL);
            marks.addAll(List.of(sign.backing(scale), sign));
        }
    }

    private static void head(Point before, Point tip, DrawingStyle style, List<Mark> marks) {
        marks.add(new Mark.Symbol(
                tip, Mark.Glyph.ARROW, 6, style, tip.minus(before).bearing()));
    }
}
