package dev.enfilade.formats.tracing;

import boofcv.alg.filter.binary.BinaryImageOps;
import boofcv.alg.filter.binary.Contour;
import boofcv.alg.filter.binary.ThresholdImageOps;
import boofcv.struct.ConnectRule;
import boofcv.struct.image.GrayU8;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Straightening;
import georegression.struct.point.Point2D_I32;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The ink of a picture that is at least so dark, from which the parts that are at least so thick can be taken as shapes. */
final class ThickInk {
    /** The half thicknesses that may part walls from thinner lines, in thirds of a pixel. */
    private static final int[] LADDER = {6, 8, 11, 15, 20, 27, 36};

    private final GrayU8 ink;
    private final short[] depth;

    ThickInk(GrayU8 even, int threshold) {
        ink = ThresholdImageOps.threshold(even, null, threshold, true);
        depth = Morphology.distances(ink, 0, 4);
    }

    /** For each rung of the ladder, the length of the lines that are that thick or more. */
    Map<Integer, Integer> lengths() {
        int[] ridge = new int[LADDER[LADDER.length - 1] + 1];
        int width = ink.width;
        for (int i = width + 1; i < depth.length - width - 1; i++) {
            int here = depth[i];
            if (here > 0
                    && here < 9999
                    && here > depth[i - 1] - (depth[i - width] < here ? 1 : 0)
                    && here >= depth[i + 1]
                    && here >= depth[i + width]
                    && here >= depth[i - width]) {
                ridge[Math.min(here, ridge.length - 1)]++;
            }
        }
        Map<Integer, Integer> lengths = new TreeMap<>();
        Arrays.stream(LADDER)
                .forEach(rung -> lengths.put(
                        rung, Arrays.stream(ridge, rung, ridge.length).sum()));
        return lengths;
    }

    /** The shapes that are at least so deep, without letters and the knots where thin lines cross. */
    List<Outline> shapes(int rung, Point axis, double noise) {
        GrayU8 thick = ink.createSameShape();
        for (int i = 0; i < depth.length; i++) {
            thick.data[i] = (byte) (depth[i] >= rung ? 1 : 0);
        }
        short[] fromCore = Morphology.distances(thick, 1, Morphology.STEP);
        for (int i = 0; i < depth.length; i++) {
            thick.data[i] = (byte) (fromCore[i] < rung ? ink.data[i] : 0);
        }
        List<Outline> shapes = new ArrayList<>();
        double thickness = 2.0 * rung / Morphology.STEP;
        for (Contour contour : BinaryImageOps.contour(thick, ConnectRule.EIGHT, null)) {
            Outline rough = Outline.of(points(contour.external));
            Box box = rough.box();
            double longer = Math.max(box.width(), box.height());
            boolean isLetter = longer < 45 && rough.area() < 0.75 * box.width() * box.height();
            if (longer >= Math.max(14, 2 * thickness) && rough.area() > 4 && !isLetter) {
                List<List<Point>> rings = Stream.concat(
                                Stream.of(rough.shell()),
                                contour.internal.stream()
                                        .filter(hole -> hole.size() > 16)
                                        .map(this::points))
                        .toList();
                shapes.add(Outline.ofRings(rings.stream()
                        .map(ring -> straightened(ring, axis, noise))
                        .toList()));
            }
        }
        return shapes;
    }

    /** A contour runs through the middles of a shape's outermost pixels, so a thin shape may not bear simplifying. */
    private static List<Point> straightened(List<Point> ring, Point axis, double noise) {
        List<Point> simple = Polylines.simplifiedRing(ring, noise / 2);
        return simple.size() < 3 ? ring : Straightening.ofRing(simple, axis, noise);
    }

    private List<Point> points(List<Point2D_I32> pixels) {
        return pixels.stream()
                .map(pixel -> new Point(pixel.x + 0.5, ink.height - pixel.y - 0.5))
                .toList();
    }
}
