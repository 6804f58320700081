package dev.enfilade.formats.tracing;

import boofcv.alg.filter.binary.BinaryImageOps;
import boofcv.alg.filter.binary.ThresholdImageOps;
import boofcv.alg.misc.ImageMiscOps;
import boofcv.struct.image.GrayU8;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Follows the middles of a picture's thin lines. */
final class ThinLines {
    /** In pixels: the shortest line that is kept, and how far back a line is looked along to see which way it is going. */
    private static final int SHORTEST = 7;

    private static final int BEHIND = 6;

    private static final int[] ACROSS = {1, 0, -1, 0, 1, -1, -1, 1};
    private static final int[] DOWN = {0, 1, 0, -1, 1, 1, -1, -1};
    private static final byte FOLLOWED = 2;

    private final GrayU8 skeleton;

    private ThinLines(GrayU8 skeleton) {
        this.skeleton = skeleton;
    }

    static List<List<Point>> in(GrayU8 contrast, int least) {
        GrayU8 skeleton = BinaryImageOps.thin(ThresholdImageOps.threshold(contrast, null, least, false), -1, null);
        ImageMiscOps.fillBorder(skeleton, 0, 1);
        ThinLines tracer = new ThinLines(skeleton);
        List<List<Point>> lines = new ArrayList<>();
        for (int i = 0; i < skeleton.data.length; i++) {
            if (skeleton.data[i] == 1) {
                List<Integer> pixels = tracer.follow(new ArrayList<>(List.of(i)));
                Collections.reverse(pixels);
                if (tracer.follow(pixels).size() >= SHORTEST) {
                    lines.add(Polylines.simplified(
                            pixels.stream().map(tracer::point).toList(), 1.3));
                }
            }
        }
        return lines;
    }

    private Point point(int pixel) {
        int row = pixel / skeleton.width;
        return new Point(pixel % skeleton.width + 0.5, skeleton.height - row - 0.5);
    }

    /** Goes on from the last of some pixels, as straight as it can at each fork, until the line ends or meets one that has been followed. */
    private List<Integer> follow(List<Integer> pixels) {
        int width = skeleton.width;
        while (true) {
            int here = pixels.get(pixels.size() - 1);
            skeleton.data[here] = FOLLOWED;
            int behind = pixels.get(Math.max(0, pixels.size() - 1 - BEHIND));
            int across = here % width - behind % width;
            int down = here / width - behind / width;
            int next = -1;
            double best = Double.NEGATIVE_INFINITY;
            for (int way = 0; way < ACROSS.length; way++) {
                int pixel = here + DOWN[way] * width + ACROSS[way];
                double straightness = (across * ACROSS[way] + down * DOWN[way]) * (way < 4 ? 1 : 0.7);
                if (skeleton.data[pixel] == 1 && straightness > best) {
                    best = straightness;
                    next = pixel;
                }
            }
            if (next < 0) {
                return pixels;
            }
            pixels.add(next);
        }
    }
}
