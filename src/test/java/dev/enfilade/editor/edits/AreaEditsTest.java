package dev.enfilade.editor.edits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.Shapes;
import dev.enfilade.editor.Desk;
import dev.enfilade.editor.inspector.AreaExplanation;
import dev.enfilade.editor.inspector.Field;
import dev.enfilade.editor.inspector.InspectorFields;
import dev.enfilade.game.story.Place;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Problem;
import dev.enfilade.space.areas.Area;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AreaEditsTest {
    private final Desk desk =
            new Desk(Plans.of(Plans.room("r1", "Passage", Shapes.outline(0, 0, 12, 0, 12, 2, 2, 2, 2, 12, 0, 12))));

    private Stream<String> headings() {
        return desk.session.live().narration().story().places().values().stream()
                .map(Place::heading);
    }

    private Area at(double x, double y) {
        return desk.session.live().analysis().areaAt(0, new Point(x, y)).orElseThrow();
    }

    @Test
    void renamingAddingAndRemovingSurviveEditsToTheRoom() {
        desk.click("Area", 1, 1);
        desk.set("Name", "The draughty corner");
        desk.click("Area", 6, 1);
        AreaEdits.remove(desk.document, at(1, 11));

        desk.click("Door", 9, 0);
        desk.drag("Select", 12, 2, 13, 2);
        desk.drag("Select", 3.5, 1, 23.5, 1);

        assertThat(headings()).contains("The draughty corner");
        assertThat(at(26, 1).node()).isEqualTo(new Point(26, 1));
        assertThat(at(21, 11).node()).isEqualTo(new Point(21, 1));
        AreaEdits.reset(desk.document, desk.session.live().analysis().floors().get("r1"));
        assertThat(at(21, 11).reason()).isEqualTo(Area.Reason.DEAD_END);
    }

    @Test
    void pinningAnyAreaOfTheSampleMovesNone() {
        Desk museum = new Desk(Plans.read(Plans.SAMPLE));
        Supplier<List<Area>> areas = () -> museum.session.live().analysis().floorsInOrder().stream()
                .flatMap(floor -> floor.layout().areas().stream())
                .toList();
        List<Area> before = areas.get();
        for (Area area : before) {
            AreaEdits.pin(museum.document, area);

            assertThat(areas.get().stream().map(each -> each.node().rounded()))
                    .as(area.id())
                    .isEqualTo(
                            before.stream().map(each -> each.node().rounded()).toList());
            museum.document.undo();
        }
    }

    @Test
    void anAreaThatTwoExitsNeedStaysAndTheDesignerIsTold() {
        desk.click("Door", 6, 0, 7.5, 0, 9, 0);

        AreaEdits.remove(desk.document, at(7.5, 1));

        assertThat(desk.session.problems().all()).extracting(Problem::code).containsExactly("removal-refused");
        assertThat(InspectorFields.of(desk.document, desk.session.live().analysis(), Map.of()))
                .last()
                .extracting(Field::value)
                .isEqualTo("Refused: the area is needed");
    }

    @Test
    void anAreasAccountGivesItsReasonExitsAndText() {
        AreaExplanation account =
                AreaExplanation.of(at(1, 1), desk.session.live().narration().story());

        assertThat(account)
                .isEqualTo(new AreaExplanation(
                        "Passage, southwest bend",
                        "Bend: the way bends here.",
                        List.of("N  Passage, northwest end", "E  Passage, southeast end"),
                        "You are facing north, and the corridor runs on ahead (north) and to your right (east)."));
    }
}
