package dev.enfilade.furnishing.catalogue;

import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.parts.LandmarkTraits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A kind of object, with all that it inherits.
 *
 * @param lineage its id, then those of its ancestors
 * @param isAbstract whether it only stands for its descendants
 * @param group its heading in the palette; empty for a room of a house
 */
public record FurnitureClass(
        List<String> lineage,
        boolean isAbstract,
        String group,
        Map<String, Double> properties,
        List<ObjectFeature> features,
        Placement placement,
        List<SymbolStroke> symbol,
        Prose prose) {
    /** The id of the class for whatever fits no other. It is drawn as a bare outline. */
    public static final String OTHER = "other-furniture";

    public static final String WIDTH = "width";
    public static final String DEPTH = "depth";
    public static final String HEIGHT = "height";
    public static final String ELEVATION = "elevation";
    public static final String SEATS = "seats";
    public static final String LEAST_WIDTH = "least-width";
    public static final String LEAST_DEPTH = "least-depth";

    /** A class that can be smaller comes in so many sizes. */
    private static final int SIZES = 4;

    /** What the game makes of an object. */
    public record Prose(String name, String text, List<String> aliases, LandmarkTraits.Holds holds, boolean portable) {}

    /** What stands in for a class that no library has. */
    public static FurnitureClass unknown(String id) {
        return new FurnitureClass(
                List.of(id),
                false,
                "",
                Map.of(WIDTH, 1.0, DEPTH, 1.0, HEIGHT, 1.0),
                List.of(),
                Placement.ANYWHERE,
                SymbolStroke.PLAIN,
                new Prose(id.replace('-', ' '), "", List.of(), LandmarkTraits.Holds.NOTHING, false));
    }

    public String id() {
        return lineage.get(0);
    }

    public String name() {
        return prose.name;
    }

    public boolean isA(String other) {
        return lineage.contains(other);
    }

    /** Zero for one that it does not have. */
    public double property(String name) {
        return properties.getOrDefault(name, 0.0);
    }

    public boolean isFlat() {
        return property(HEIGHT) == 0;
    }

    public OrientedRectangle body(Point centre, double bearing) {
        return new OrientedRectangle(centre, Point.towards(bearing), property(WIDTH), property(DEPTH));
    }

    /** The shapes of its features with a tag, on a body. */
    public List<OrientedRectangle> shapes(String tag, OrientedRectangle body) {
        return features.stream()
                .filter(feature -> feature.tag().equals(tag))
                .flatMap(feature -> feature.on(body).stream())
                .toList();
    }

    /** This class at each size that it comes in, from its own down to its least. */
    public List<FurnitureClass> sizes() {
        if (property(LEAST_WIDTH) == 0 && property(LEAST_DEPTH) == 0) {
            return List.of(this);
        }
        return IntStream.range(0, SIZES)
                .mapToObj(step ->
                        step == 0 ? this : resized(shrunk(WIDTH, LEAST_WIDTH, step), shrunk(DEPTH, LEAST_DEPTH, step)))
                .toList();
    }

    private double shrunk(String side, String least, int step) {
        double spare = property(least) == 0 ? 0 : Math.max(0, property(side) - property(least));
        return Math.rint(1000 * (property(side) - spare * step / (SIZES - 1))) / 1000;
    }

    /** This class at another size on the plan. */
    public FurnitureClass resized(double width, double depth) {
        Map<String, Double> resized = new HashMap<>(properties);
        resized.putAll(Map.of(WIDTH, width, DEPTH, depth));
        return new FurnitureClass(lineage, isAbstract, group, Map.copyOf(resized), features, placement, symbol, prose);
    }
}
