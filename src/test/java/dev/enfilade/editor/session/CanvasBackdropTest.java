package dev.enfilade.editor.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.drawing.OverlayState;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.drawing.overlays.Overlays;
import dev.enfilade.editor.Desk;
import dev.enfilade.geometry.Point;
import java.awt.image.BufferedImage;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CanvasBackdropTest {
    private static final OverlayState OVERLAYS = OverlayState.of(Overlays.AREAS, Overlays.LINKS, Overlays.SKELETON);
    private static final Viewport VIEW = new Viewport(new Point(5, 2), 20, 600, 400);

    private final Desk desk = new Desk(Plans.twoRooms().with(Plans.room("r3", "Shed", -12, -6, -8, -3)));

    private int[] shown(CanvasBackdrop backdrop, Viewport view, double density) {
        backdrop.want(new CanvasBackdrop.Request(desk.picture.still(OVERLAYS), view, density, false));
        assertThat(backdrop.isSharp()).isTrue();
        BufferedImage screen =
                new BufferedImage((int) (600 * density), (int) (400 * density), BufferedImage.TYPE_INT_ARGB_PRE);
        backdrop.showOn(screen);
        return screen.getRGB(0, 0, screen.getWidth(), screen.getHeight(), null, 0, screen.getWidth());
    }

    private static long differing(int[] one, int[] other) {
        return IntStream.range(0, one.length)
                .filter(i -> Math.abs((one[i] & 0xFF) - (other[i] & 0xFF)) > 8)
                .count();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 2})
    void whatIsPatchedAfterAPanAndAnEditIsWhatWouldBePaintedAfresh(double density) {
        CanvasBackdrop running = new CanvasBackdrop(desk.session.scheduler(), () -> {});
        int[] first = shown(running, VIEW, density);
        Viewport panned = VIEW.panned(250, -70);
        shown(running, panned, density);
        desk.drag("Select", 0, 4, -2, 6);
        int[] patched = shown(running, panned, density);
        assertThat(differing(patched, first)).isGreaterThan(1000);
        assertThat(differing(patched, shown(new CanvasBackdrop(desk.session.scheduler(), () -> {}), panned, density)))
                .isZero();
    }

    @Test
    void aPanOfLessThanAPixelPaintsNothingAndSettlingPaintsOnce() {
        AtomicInteger paintings = new AtomicInteger();
        CanvasBackdrop backdrop = new CanvasBackdrop(desk.session.scheduler(), paintings::incrementAndGet);
        shown(backdrop, VIEW, 1);
        shown(backdrop, VIEW.panned(0.3, 0), 1);
        assertThat(paintings).hasValue(1);
        backdrop.settle();
        backdrop.settle();
        assertThat(paintings).hasValue(2);
    }
}
