package dev.enfilade.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.drawing.overlays.Overlays;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Plan;
import dev.enfilade.space.analysis.Analysis;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** How strong the overlays are, how their detail follows the zoom, and where labels stand. */
class LegibilityTest {
    private static final Plan HALL = Plans.of(Plans.room("r1", "Hall", 0, 0, 10, 4));

    private static Viewport view(double scale) {
        return new Viewport(new Point(5, 2), scale, 1200, 800);
    }

    private static List<Mark> marks(Plan plan, double scale, Emphasis emphasis, boolean labelled, Overlay... overlays) {
        return LevelPicture.of(
                        Analysis.of(plan),
                        0,
                        new OverlayState(List.of(overlays), 0, List.of(), List.of(), emphasis, labelled))
                .marks(view(scale));
    }

    private static List<DrawingStyle> styles(List<Mark> marks) {
        List<DrawingStyle> styles = new ArrayList<>();
        for (Mark mark : marks) {
            if (mark instanceof Mark.Line line) {
                styles.add(line.drawingStyle());
            } else if (mark instanceof Mark.Fill fill) {
                styles.add(fill.drawingStyle());
            } else if (mark instanceof Mark.Mass mass) {
                styles.add(mass.drawingStyle());
            } else if (mark instanceof Mark.Lettering lettering) {
                styles.add(lettering.drawingStyle());
            }
        }
        return styles;
    }

    @Test
    void theSkeletonKeepsItsMiddleFromAfarAndGainsItsBranchesCloseUp() {
        assertThat(styles(marks(HALL, 3, Emphasis.FULL, true, Overlays.SKELETON)))
                .containsOnlyOnce(DrawingStyle.SKELETON)
                .doesNotContain(DrawingStyle.SKELETON_BRANCH);
        assertThat(styles(marks(HALL, 30, Emphasis.FULL, true, Overlays.SKELETON)))
                .containsOnlyOnce(DrawingStyle.SKELETON)
                .filteredOn(DrawingStyle.SKELETON_BRANCH::equals)
                .hasSize(4);
    }

    @Test
    void overADimmedPlanNothingHidesTheSkeleton() {
        assertThat(styles(marks(HALL, 30, Emphasis.PLAN_DIMMED, true, Overlays.SKELETON)))
                .containsSubsequence(DrawingStyle.WALL, DrawingStyle.VEIL, DrawingStyle.TEXT, DrawingStyle.SKELETON)
                .doesNotContain(DrawingStyle.LABEL);
        assertThat(styles(marks(HALL, 30, Emphasis.PLAN_DIMMED, true, Overlays.LABELS)))
                .doesNotContain(DrawingStyle.VEIL);
        assertThat(styles(marks(HALL, 30, Emphasis.QUIET, true, Overlays.SKELETON)))
                .contains(DrawingStyle.QUIET_SKELETON)
                .doesNotContain(DrawingStyle.VEIL, DrawingStyle.SKELETON);
    }

    @Test
    void overADimmedPlanALabelKeepsOffTheSkeletonOrIsLeftOut() {
        Segment middle = new Segment(new Point(2, 2), new Point(8, 2));
        assertThat(marks(HALL, 30, Emphasis.PLAN_DIMMED, true, Overlays.SKELETON))
                .filteredOn(Mark.Lettering.class::isInstance)
                .hasSize(2)
                .noneMatch(
                        label -> middle.within(Mark.extent(List.of(label), 30)).isPresent());
        assertThat(styles(marks(HALL, 4, Emphasis.PLAN_DIMMED, true, Overlays.SKELETON)))
                .doesNotContain(DrawingStyle.TEXT);
        assertThat(styles(marks(HALL, 4, Emphasis.QUIET, true, Overlays.SKELETON)))
                .contains(DrawingStyle.TEXT);
    }

    @Test
    void aSheetIsLabelledAndNeverDimmed() {
        PrintedPage page = PrintedPage.of(
                        Narration.of(HALL),
                        new PrintSettings(List.of(Overlays.SKELETON, Overlays.LOCATION_GRAPH), 0, null, 0, 150),
                        false)
                .get(0);

        assertThat(styles(page.marks())).contains(DrawingStyle.SKELETON).doesNotContain(DrawingStyle.VEIL);
        assertThat(Sheets.texts(page)).contains("Hall");
    }

    @Test
    void labelsCanBeTurnedOff() {
        Plan plan = HALL.with(Plans.thing("l1", "lamp", 8, 3)).with(Plans.anchor("n1", "Nook", 2, 2, 2));
        Predicate<Mark> isText = mark -> mark instanceof Mark.Text || mark instanceof Mark.Lettering;

        assertThat(marks(plan, 40, Emphasis.FULL, true, Overlays.LOCATIONS))
                .filteredOn(isText)
                .hasSizeGreaterThanOrEqualTo(4);
        assertThat(marks(plan, 40, Emphasis.FULL, false, Overlays.LOCATIONS)).noneMatch(isText);
    }

    @Test
    void aNameBesideAWallStaysOnItsOwnSideOrIsLeftOut() {
        Plan plan = HALL.with(Plans.room("r2", "Den", 10, 0, 14, 4))
                .with(Plans.room("r3", "Attic", 0, 4, 14, 8))
                .with(Plans.thing("l1", "grandfather clock", 9.8, 0.2))
                .with(Plans.anchor("n1", "Window seat", 0.4, 3.8, 3));
        Map<Double, List<String>> shown = new TreeMap<>();
        for (double scale : new double[] {4, 7, 12, 20, 35, 60}) {
            List<LabelPlacement.Placed> placed =
                    LabelPlacement.of(marks(plan, scale, Emphasis.FULL, true), view(scale), LegibilityTest::width);
            for (LabelPlacement.Placed each : placed) {
                Point half =
                        new Point(width(each.text()) / 2, each.text().style().size() / 3);
                for (Point corner :
                        List.of(each.middle().minus(half), each.middle().plus(half))) {
                    assertThat(new Box(0, 0, 10, 4).contains(view(scale).toPlan(corner.x(), corner.y())))
                            .as("%s at %s", each.text().text(), scale)
                            .isTrue();
                }
            }
            shown.put(scale, placed.stream().map(each -> each.text().text()).toList());
        }

        assertThat(shown.get(4.0)).isEmpty();
        assertThat(shown.get(60.0)).containsExactlyInAnyOrder("grandfather clock", "Window seat");
    }

    private static double width(Mark.Text text) {
        return Typeface.width(text.text(), text.style().size(), text.style().bold());
    }
}
