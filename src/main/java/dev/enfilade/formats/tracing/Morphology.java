package dev.enfilade.formats.tracing;

import boofcv.struct.image.GrayU8;

/** The few operations on images that BoofCV lacks. Each takes the same time whatever its radius. */
final class Morphology {
    /** What a step along a row adds to a distance. A diagonal step adds 4 for round distances, or the same for square ones. */
    static final int STEP = 3;

    private Morphology() {}

    /** The image with whatever is dark and narrower than twice a radius painted out. */
    static GrayU8 closed(GrayU8 image, int radius) {
        GrayU8 result = image.clone();
        for (int flip : new int[] {0, 255}) {
            brighten(result.data, image.height, image.width, image.width, 1, radius, flip);
            brighten(result.data, image.width, 1, image.height, image.width, radius, flip);
        }
        return result;
    }

    /** Gives each pixel the greatest value within a radius along its line, or the least if the values are flipped. */
    private static void brighten(byte[] data, int lines, int lineStride, int length, int stride, int radius, int flip) {
        int window = 2 * radius + 1;
        int padded = (length + 2 * radius + window - 1) / window * window;
        int[] values = new int[padded];
        int[] rising = new int[padded];
        int[] falling = new int[padded];
        for (int line = 0; line < lines; line++) {
            for (int i = 0; i < length; i++) {
                values[radius + i] = (data[line * lineStride + i * stride] & 255) ^ flip;
            }
            for (int start = 0; start < padded; start += window) {
                for (int i = 0, up = 0, down = 0; i < window; i++) {
                    rising[start + i] = up = Math.max(up, values[start + i]);
                    falling[start + window - 1 - i] = down = Math.max(down, values[start + window - 1 - i]);
                }
            }
            for (int i = 0; i < length; i++) {
                data[line * lineStride + i * stride] = (byte) (Math.max(falling[i], rising[i + 2 * radius]) ^ flip);
            }
        }
    }

    /** For each pixel, how far it is to the nearest that has some value. The picture's edge counts for nothing. */
    static short[] distances(GrayU8 mask, int value, int diagonal) {
        int width = mask.width;
        short[] far = new short[mask.data.length];
        for (int i = 0; i < far.length; i++) {
            far[i] = (short) (mask.data[i] == value ? 0 : 9999);
        }
        for (int sign : new int[] {1, -1}) {
            for (int row = 1; row < mask.height; row++) {
                int y = sign > 0 ? row : mask.height - 1 - row;
                for (int column = 1; column < width - 1; column++) {
                    int i = y * width + (sign > 0 ? column : width - 1 - column);
                    if (far[i] != 0) {
                        int last = i - sign * width;
                        far[i] = (short) Math.min(
                                far[i],
                                Math.min(
                                        Math.min(far[i - sign], far[last]) + STEP,
                                        Math.min(far[last - 1], far[last + 1]) + diagonal));
                    }
                }
            }
        }
        return far;
    }
}
