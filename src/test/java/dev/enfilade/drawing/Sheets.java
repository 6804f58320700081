package dev.enfilade.drawing;

import dev.enfilade.drawing.overlays.Overlays;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Outline;
import dev.enfilade.plan.Plan;
import java.util.List;

/** Prints plans with their dimensions, and reads the lettering off the page. */
public final class Sheets {
    private Sheets() {}

    /** The main level at a scale, or with zero at the largest that fits. */
    public static PrintedPage page(Plan plan, int scale) {
        return PrintedPage.of(
                        Narration.of(plan),
                        new PrintSettings(List.of(Overlays.DIMENSIONS), null, null, scale, 150),
                        false)
                .get(0);
    }

    public static List<Mark.Lettering> lettering(PrintedPage page) {
        return page.marks().stream()
                .filter(Mark.Lettering.class::isInstance)
                .map(Mark.Lettering.class::cast)
                .toList();
    }

    public static List<String> texts(PrintedPage page) {
        return lettering(page).stream().map(Mark.Lettering::text).toList();
    }

    static Outline groundOf(String text, PrintedPage page) {
        return lettering(page)
                .get(texts(page).indexOf(text))
                .ground(page.view().scale())
                .outline();
    }

    public static void assertNoTextOverlaps(PrintedPage page) {
        List<Mark.Lettering> all = lettering(page);
        double scale = page.view().scale();
        for (int i = 0; i < all.size(); i++) {
            for (Mark.Lettering other : all.subList(0, i)) {
                if (all.get(i).ground(scale).gap(other.ground(scale)) <= 0) {
                    throw new AssertionError(all.get(i) + " overlaps " + other);
                }
            }
        }
    }
}
