package dev.enfilade.formats.recognition;

import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What a source shows, in its own units with y up. A layer is whatever the source sorts its marks by, such as a CAD layer or a colour.
 *
 * @param roles what the source's names say of its layers. A layer that is not here is judged by its looks alone.
 * @param tolerance how far a mark may lie from where it was meant; zero for one that is exact
 */
public record Drawing(
        List<Stroke> strokes, List<Fill> fills, List<Text> texts, Map<String, LayerRole> roles, double tolerance) {
    /**
     * A line through some points, with its curves as short straight pieces.
     *
     * @param width zero for a hairline
     */
    public record Stroke(String layer, List<Point> points, double width) {}

    /** A filled or hatched shape. It need not be valid. */
    public record Fill(String layer, Outline outline) {}

    /**
     * Some words, perhaps in several lines.
     *
     * @param at their middle
     * @param height of a capital letter
     */
    public record Text(String layer, String text, Point at, double height) {}

    public Drawing scaled(double factor) {
        UnaryOperator<Point> scale = point -> point.times(factor);
        return new Drawing(
                strokes.stream()
                        .map(stroke -> new Stroke(
                                stroke.layer, stroke.points.stream().map(scale).toList(), stroke.width * factor))
                        .toList(),
                fills.stream()
                        .map(fill -> new Fill(fill.layer, fill.outline.map(scale)))
                        .toList(),
                texts.stream()
                        .map(text -> new Text(text.layer, text.text, scale.apply(text.at), text.height * factor))
                        .toList(),
                roles,
                tolerance * factor);
    }

    /** Whether it was traced from pixels. */
    boolean isTraced() {
        return tolerance > 0;
    }

    /** The box round its strokes and fills. */
    public Box box() {
        return Stream.concat(
                        strokes.stream().map(stroke -> Box.of(stroke.points)),
                        fills.stream().map(fill -> fill.outline.box()))
                .reduce(Box.EMPTY, Box::union);
    }
}
