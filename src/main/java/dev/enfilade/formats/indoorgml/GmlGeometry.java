package dev.enfilade.formats.indoorgml;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.XmlElement;
import dev.enfilade.geometry.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads GML geometry into points with heights. */
final class GmlGeometry {
    record Position(Point at, double z) {}

    private GmlGeometry() {}

    /** The rings of each polygon under an element, the outer one first. */
    static List<List<List<Position>>> polygons(XmlElement element) throws FileException {
        List<List<List<Position>>> polygons = new ArrayList<>();
        for (String name : List.of("Polygon", "PolygonPatch", "Triangle", "Rectangle")) {
            for (XmlElement polygon : element.descendants(name)) {
                List<List<Position>> rings = new ArrayList<>();
                for (XmlElement ring : Stream.concat(
                                polygon.children("exterior").stream(), polygon.children("interior").stream())
                        .toList()) {
                    rings.add(positions(ring));
                }
                if (!rings.isEmpty() && !rings.get(0).isEmpty()) {
                    polygons.add(rings);
                }
            }
        }
        return polygons;
    }

    /** All the positions under an element, in order. */
    static List<Position> positions(XmlElement element) throws FileException {
        List<Position> positions = new ArrayList<>();
        collect(element, "", positions);
        return positions;
    }

    private static void collect(XmlElement element, String inherited, List<Position> positions) throws FileException {
        String dimension = element.attribute("srsDimension").isEmpty()
                ? inherited
                : element.attribute("srsDimension").strip();
        if (element.name().matches("pos|posList|coordinates")) {
            List<String> words = Pattern.compile("[\\s,]+")
                    .splitAsStream(element.text())
                    .filter(word -> !word.isEmpty())
                    .toList();
            double[] numbers = new double[words.size()];
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = element.parse(words.get(i), "a coordinate");
            }
            int size = element.name().equals("pos")
                    ? numbers.length
                    : dimension.matches("[23]") ? Integer.parseInt(dimension) : guessedSize(numbers);
            if (numbers.length > 0 && (size < 2 || size > 3 || numbers.length % size != 0)) {
                throw element.complaint("has " + numbers.length + " numbers, which do not make whole positions");
            }
            for (int i = 0; i < numbers.length; i += size) {
                positions.add(new Position(new Point(numbers[i], numbers[i + 1]), size == 3 ? numbers[i + 2] : 0));
            }
        }
        for (XmlElement child : element.children()) {
            if (!child.name().equals("boundedBy")) {
                collect(child, dimension, positions);
            }
        }
    }

    /** Where the count allows either, a ring shows which by ending as it began. */
    private static int guessedSize(double[] numbers) {
        int count = numbers.length;
        if (count % 6 != 0 || count == 0) {
            return count % 3 == 0 ? 3 : 2;
        }
        boolean closesFlat = Arrays.equals(numbers, 0, 2, numbers, count - 2, count);
        return closesFlat && !Arrays.equals(numbers, 0, 3, numbers, count - 3, count) ? 2 : 3;
    }

    /** The system that the first geometry under an element names; empty if none does. */
    static String srsName(XmlElement element) {
        String name = element.attribute("srsName");
        for (int i = 0; name.isEmpty() && i < element.children().size(); i++) {
            name = srsName(element.children().get(i));
        }
        return name;
    }
}
