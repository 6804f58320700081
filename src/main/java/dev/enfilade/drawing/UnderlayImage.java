package dev.enfilade.drawing;

import dev.enfilade.plan.settings.Underlay;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A picture to trace, as pixels on white, with smaller copies of itself for when it is shown small. Thread-safe. */
public final class UnderlayImage {
    private record Source(String data, int page, boolean dark) {}

    private static final int MOST_KEPT = 3;
    private static final Map<Source, Optional<UnderlayImage>> KEPT = new LinkedHashMap<>(8, 1, true);

    private final List<BufferedImage> halvings = new ArrayList<>();

    private UnderlayImage(BufferedImage whole) {
        halvings.add(whole);
    }

    /** An underlay's picture, in negative for the dark theme; empty if it is missing or cannot be read. Slow at first. */
    public static synchronized Optional<UnderlayImage> of(Underlay underlay, boolean dark) {
        Source source = new Source(underlay.data(), underlay.page(), dark);
        Optional<UnderlayImage> known = KEPT.get(source);
        Optional<UnderlayImage> underlayImage =
                known != null ? known : dark ? of(underlay, false).map(UnderlayImage::negative) : read(source);
        KEPT.put(source, underlayImage);
        while (KEPT.size() > MOST_KEPT) {
            KEPT.remove(KEPT.keySet().iterator().next());
        }
        return underlayImage;
    }

    /**
     * Reads a picture that is about to become an underlay.
     *
     * @throws IOException saying what is wrong with it
     */
    public static UnderlayImage of(String data, int page) throws IOException {
        UnderlayImage underlayImage = new UnderlayImage(PictureDecoder.read(data, page));
        synchronized (UnderlayImage.class) {
            KEPT.put(new Source(data, page, false), Optional.of(underlayImage));
        }
        return underlayImage;
    }

    /** How many pages a picture has: one, unless it is a PDF. */
    public static int pages(String data) {
        return PictureDecoder.pages(data);
    }

    private static Optional<UnderlayImage> read(Source source) {
        try {
            return Optional.of(new UnderlayImage(PictureDecoder.read(source.data, source.page)));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private UnderlayImage negative() {
        BufferedImage light = whole();
        BufferedImage dark = new BufferedImage(light.getWidth(), light.getHeight(), BufferedImage.TYPE_INT_RGB);
        int[] from = ((DataBufferInt) light.getRaster().getDataBuffer()).getData();
        Arrays.setAll(((DataBufferInt) dark.getRaster().getDataBuffer()).getData(), i -> from[i] ^ 0xFFFFFF);
        return new UnderlayImage(dark);
    }

    public synchronized BufferedImage whole() {
        return halvings.get(0);
    }

    /** Its height for each unit of its width. */
    public double aspect() {
        return (double) whole().getHeight() / whole().getWidth();
    }

    /** The smallest copy that is some pixels wide. Shrinking one by more than half would drop its thin lines. */
    public synchronized BufferedImage atLeast(double width) {
        for (int i = 0; ; i++) {
            BufferedImage image = halvings.get(i);
            if (image.getWidth() < 2 * width || Math.min(image.getWidth(), image.getHeight()) < 16) {
                return image;
            }
            if (halvings.size() == i + 1) {
                BufferedImage half =
                        new BufferedImage(image.getWidth() / 2, image.getHeight() / 2, BufferedImage.TYPE_INT_RGB);
                Graphics2D graphics = half.createGraphics();
                graphics.setRenderingHint(
                        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
                graphics.drawImage(image, 0, 0, half.getWidth(), half.getHeight(), null);
                halvings.add(half);
            }
        }
    }
}
