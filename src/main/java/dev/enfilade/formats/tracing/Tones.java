package dev.enfilade.formats.tracing;

import boofcv.alg.filter.binary.GThresholdImageOps;
import boofcv.alg.filter.blur.BlurImageOps;
import boofcv.alg.misc.ImageStatistics;
import boofcv.struct.image.GrayU8;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A picture in greys at a working size, with its paper made evenly white. */
final class Tones {
    /** In pixels: the working picture's longer side, and the most that a small one is enlarged. */
    private static final int LONGEST = 1600;

    private static final double MOST_ENLARGED = 3;

    /** The paper's brightness is taken in blocks of this many pixels, which no wall fills three of. */
    private static final int BLOCK = 48;

    /** The working pixels in one of the picture's own. */
    final double scale;

    final GrayU8 grey;
    final GrayU8 even;

    Tones(BufferedImage picture) {
        scale = Math.min(MOST_ENLARGED, (double) LONGEST / Math.max(picture.getWidth(), picture.getHeight()));
        BufferedImage sized =
                resized(picture, Math.max(1, (int) Math.round(picture.getWidth() * scale)), Math.max(1, (int)
                        Math.round(picture.getHeight() * scale)));
        int[] colours = ((DataBufferInt) sized.getRaster().getDataBuffer()).getData();
        grey = new GrayU8(sized.getWidth(), sized.getHeight());
        for (int i = 0; i < colours.length; i++) {
            grey.data[i] = (byte)
                    ((77 * ((colours[i] >> 16) & 255) + 150 * ((colours[i] >> 8) & 255) + 29 * (colours[i] & 255))
                            >> 8);
        }
        if (isNegative(grey)) {
            for (int i = 0; i < grey.data.length; i++) {
                grey.data[i] = (byte) ~grey.data[i];
            }
        }
        even = evened(grey);
    }

    /** It is halved as often as need be, so that no thin line falls between the samples. */
    private static BufferedImage resized(BufferedImage picture, int width, int height) {
        boolean halved = picture.getWidth() > 2 * width;
        BufferedImage next = new BufferedImage(
                halved ? (picture.getWidth() + 1) / 2 : width,
                halved ? (picture.getHeight() + 1) / 2 : height,
                BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = next.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        graphics.drawImage(picture, 0, 0, next.getWidth(), next.getHeight(), Color.WHITE, null);
        graphics.dispose();
        return halved ? resized(next, width, height) : next;
    }

    /** Whether it is light lines on a dark ground, as a blueprint is. Ink is rarer than paper, and draws the mean towards itself. */
    private static boolean isNegative(GrayU8 grey) {
        int median = percentile(grey, 0, 0, grey.width, grey.height, 0.5);
        return median < 110 && ImageStatistics.mean(grey) > median + 3;
    }

    private static int percentile(GrayU8 image, int left, int top, int right, int bottom, double share) {
        int[] counts = new int[256];
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                counts[image.data[y * image.width + x] & 255]++;
            }
        }
        int value = 0;
        for (double below = counts[0]; below < share * (right - left) * (bottom - top); below += counts[value]) {
            value++;
        }
        return value;
    }

    private static GrayU8 evened(GrayU8 grey) {
        GrayU8 blocks = new GrayU8((grey.width + BLOCK - 1) / BLOCK, (grey.height + BLOCK - 1) / BLOCK);
        for (int y = 0; y < blocks.height; y++) {
            for (int x = 0; x < blocks.width; x++) {
                blocks.set(
                        x,
                        y,
                        percentile(
                                grey,
                                x * BLOCK,
                                y * BLOCK,
                                Math.min(grey.width, (x + 1) * BLOCK),
                                Math.min(grey.height, (y + 1) * BLOCK),
                                0.9));
            }
        }
        GrayU8 paper = Morphology.closed(blocks, 2);
        GrayU8 even = grey.createSameShape();
        for (int y = 0; y < grey.height; y++) {
            float down = Math.max(0, Math.min(paper.height - 1, (y + 0.5f) / BLOCK - 0.5f));
            int above = (int) down;
            int below = Math.min(paper.height - 1, above + 1);
            for (int x = 0; x < grey.width; x++) {
                float across = Math.max(0, Math.min(paper.width - 1, (x + 0.5f) / BLOCK - 0.5f));
                int left = (int) across;
                int right = Math.min(paper.width - 1, left + 1);
                float upper = paper.unsafe_get(left, above)
                        + (across - left) * (paper.unsafe_get(right, above) - paper.unsafe_get(left, above));
                float lower = paper.unsafe_get(left, below)
                        + (across - left) * (paper.unsafe_get(right, below) - paper.unsafe_get(left, below));
                even.data[y * grey.width + x] = (byte) Math.min(255, (int) (255
                        * (grey.data[y * grey.width + x] & 255)
                        / Math.max(24, upper + (down - above) * (lower - upper))));
            }
        }
        return even;
    }

    /** Whether it is mostly neither paper nor flat colour, as a photograph of anything but a drawing is. */
    boolean isScene() {
        int step = 4 * grey.width + 4;
        long flat = IntStream.range(step, grey.data.length)
                .filter(i -> Math.abs((grey.data[i] & 255) - (grey.data[i - step] & 255)) <= 6)
                .count();
        return flat < 0.63 * grey.data.length && percentile(even, 0, 0, even.width, even.height, 0.42) < 225;
    }

    /** The greys that may part walls from the rest: the one that best parts ink from paper, one within the ink, and one within the paper. */
    int[] thresholds() {
        int[] counts = new int[256];
        ImageStatistics.histogram(even, 0, counts);
        int middle = otsu(counts, 0, 256);
        return IntStream.of(middle, otsu(counts, 0, middle + 1), Math.min(215, otsu(counts, middle + 1, 256)))
                .distinct()
                .toArray();
    }

    private static int otsu(int[] counts, int from, int to) {
        int[] part = Arrays.copyOfRange(counts, from, to);
        return from
                + GThresholdImageOps.computeOtsu(
                        part, part.length, Arrays.stream(part).sum());
    }

    /** For each pixel, how much darker it is than what lies to both sides of it, from 0 to 255. Only thin lines have much. */
    GrayU8 lineContrast(int radius) {
        GrayU8 smooth = scale < 1 ? BlurImageOps.gaussian(grey, null, -1, 1, null) : grey;
        GrayU8 round = Morphology.closed(smooth, radius);
        for (int i = 0; i < round.data.length; i++) {
            int ground = round.data[i] & 255;
            round.data[i] = (byte) (255 * (ground - (smooth.data[i] & 255)) / Math.max(90, ground));
        }
        return round;
    }
}
