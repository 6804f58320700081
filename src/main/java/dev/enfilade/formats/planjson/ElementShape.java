package dev.enfilade.formats.planjson;

import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Tells a codec which component of an element is its shape, and how to get and replace it as lines of points. */
record ElementShape<E>(ShapeType type, Function<E, List<List<Point>>> get, BiFunction<E, List<List<Point>>, E> with) {

    static <E> ElementShape<E> point(Function<E, Point> get, BiFunction<E, Point, E> with) {
        return new ElementShape<>(
                ShapeType.POINT,
                element -> List.of(List.of(get.apply(element))),
                (element, lines) -> with.apply(element, lines.get(0).get(0)));
    }

    static <E> ElementShape<E> line(Function<E, List<Point>> get, BiFunction<E, List<Point>, E> with) {
        return new ElementShape<>(
                ShapeType.LINE,
                element -> List.of(get.apply(element)),
                (element, lines) -> with.apply(element, lines.get(0)));
    }

    static <E> ElementShape<E> outline(Function<E, Outline> get, BiFunction<E, Outline, E> with) {
        return new ElementShape<>(
                ShapeType.OUTLINE,
                element -> get.apply(element).rings(),
                (element, lines) -> with.apply(element, Outline.ofRings(lines)));
    }
}
