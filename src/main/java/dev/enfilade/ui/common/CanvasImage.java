package dev.enfilade.ui.common;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Shows bitmaps that Java 2D paints, a pixel to each of the screen's. There are two, since JavaFX reads one while the next is painted. */
public final class CanvasImage extends ImageView {
    private record Buffer(BufferedImage bitmap, PixelBuffer<IntBuffer> pixels, WritableImage image) {
        static Buffer of(int width, int height) {
            BufferedImage bitmap = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
            PixelBuffer<IntBuffer> pixels = new PixelBuffer<>(
                    width,
                    height,
                    IntBuffer.wrap(((DataBufferInt) bitmap.getRaster().getDataBuffer()).getData()),
                    PixelFormat.getIntArgbPreInstance());
            return new Buffer(bitmap, pixels, new WritableImage(pixels));
        }
    }

    private final Deque<Buffer> buffers = new ArrayDeque<>();

    public CanvasImage() {
        setManaged(false);
        setMouseTransparent(true);
        setSmooth(false);
    }

    public void repaint(double width, double height, double density, Consumer<BufferedImage> paint) {
        int columns = (int) Math.ceil(width * density);
        int rows = (int) Math.ceil(height * density);
        buffers.removeIf(buffer -> buffer.bitmap.getWidth() != columns || buffer.bitmap.getHeight() != rows);
        Buffer next = buffers.size() < 2 ? Buffer.of(columns, rows) : buffers.removeFirst();
        buffers.addLast(next);
        next.pixels.updateBuffer(all -> {
            paint.accept(next.bitmap);
            return null;
        });
        setImage(next.image);
        setFitWidth(columns / density);
        setFitHeight(rows / density);
    }
}
