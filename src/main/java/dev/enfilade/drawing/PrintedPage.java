package dev.enfilade.drawing;

import dev.enfilade.game.narration.Narration;
import dev.enfilade.incremental.Work;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;

/** A level laid out to scale on paper, with its border and title block. A pixel is 1/96 inch. */
public record PrintedPage(String title, Viewport view, List<Mark> marks) {
    public static final double PIXELS_TO_A_MILLIMETRE = 96 / 25.4;

    private static final double MOST_DOTS = 80e6;

    /**
     * The pages, all at one scale and in register.
     *
     * @param several whether every level may have one, where none was asked for
     * @throws PrintSettings.UnprintableException if there is nothing to print, or it does not fit
     */
    public static List<PrintedPage> of(Narration narration, PrintSettings print, boolean several) {
        PageLayout layout = new PageLayout(narration, print, several);
        return IntStream.range(0, layout.pageCount()).mapToObj(layout::page).toList();
    }

    /** Refuses a resolution at which a bitmap of the page would be too large. */
    public void checkResolution(int dotsPerInch) {
        long width = Math.round(view.width() * dotsPerInch / 96);
        long height = Math.round(view.height() * dotsPerInch / 96);
        if (width * height > MOST_DOTS) {
            throw new PrintSettings.UnprintableException("a PNG of " + width + " by " + height
                    + " pixels is too large; choose fewer dots to the inch, or PDF");
        }
    }

    /**
     * The page as a bitmap, with some dots to each of its pixels.
     *
     * @param type one of {@link BufferedImage}'s
     */
    public BufferedImage bitmap(double density, int type) {
        BufferedImage image = new BufferedImage(
                (int) Math.round(view.width() * density), (int) Math.round(view.height() * density), type);
        paintOn(new BitmapSurface(image, density));
        return image;
    }

    public void paintOn(Surface surface) {
        Painter painter = new Painter(surface, view, false);
        painter.rule(0, 0, Math.ceil(view.width()) + 1, Math.ceil(view.height()) + 1, DrawingStyle.FLOOR);
        painter.paint(marks, Work.TO_THE_END);
    }
}
