package dev.enfilade.space.repair;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.parts.DelimiterType;
import dev.enfilade.space.analysis.Analysis;
import java.util.List;
import org.junit.jupiter.api.Test;

class ElementNamesTest {
    private static String nameOf(Element element) {
        return Analysis.of(Plans.twoRooms().with(element)).locations().names().of(element);
    }

    @Test
    void doorsAreCalledByTheirRooms() {
        assertThat(nameOf(Plans.door("d1", 6, 2))).isEqualTo("Door between Hall and Kitchen");
        assertThat(nameOf(Plans.door("d2", 0, 2))).isEqualTo("Door from Hall to outside");
        assertThat(nameOf(Plans.door("d1", 6, 2).withState(Door.State.OPENING)))
                .isEqualTo("Opening between Hall and Kitchen");
        assertThat(nameOf(Plans.door("d2", 30, 30))).isEqualTo("Door");
        assertThat(nameOf(Plans.door("d1", 6, 2).withName("baize\ndoor"))).isEqualTo("baize door");
    }

    @Test
    void otherThingsAreCalledByWhatAndWhereTheyAre() {
        assertThat(nameOf(new Window("w1", 0, new Point(3, 4), 1))).isEqualTo("North window of Hall");
        assertThat(nameOf(new Window("w1", 0, new Point(6, 3.4), 0.6))).isEqualTo("Window between Hall and Kitchen");
        assertThat(nameOf(new Wall("a1", 0, List.of(new Point(11, 0), new Point(11, 4)), Wall.Form.RAILING)))
                .isEqualTo("Railing of Kitchen");
        assertThat(nameOf(new Wall("a1", 0, List.of(new Point(6, 0), new Point(6, 1)), Wall.Form.GLASS)))
                .isEqualTo("Glass wall between Hall and Kitchen");
        assertThat(nameOf(Plans.delimiter("e1", DelimiterType.WALL, 1, 1, 2, 1, 2, 3)))
                .isEqualTo("Wall in Hall");
        assertThat(nameOf(Plans.thing("l1", "", 8, 2))).isEqualTo("Landmark in Kitchen");
        assertThat(nameOf(Plans.sign("l1", "Keep left.", 8, 2))).isEqualTo("Keep left.");
    }

    @Test
    void namesakesAreToldApartByRoomAndThenByNumber() {
        List<Landmark> keys = List.of(
                Plans.thing("l1", "key", 1, 1),
                Plans.thing("l2", "key", 8, 1),
                Plans.thing("l3", "key", 9, 1),
                Plans.thing("l4", "cup", 9, 2));

        assertThat(Analysis.of(Plans.twoRooms().withAll(keys))
                        .locations()
                        .names()
                        .titled(keys)
                        .keySet())
                .containsExactly("key (Hall)", "key (Kitchen)", "key (Kitchen) 2", "cup");
    }

    @Test
    void aProblemFollowsTheRenamingOfARoom() {
        Plan plan = Plans.twoRooms().with(Plans.door("d2", 6, 2)).with(Plans.door("d3", 30, 30));

        Analysis renamed = Analysis.of(plan).update(plan.with(Plans.room("r2", "Den", 6, 0, 11, 4)), Work.TO_THE_END);

        assertThat(renamed.problems().map(Problem::message))
                .containsExactlyInAnyOrder(
                        "The door between Den and Hall lies on top of another, and the two count as one.",
                        "A door is on no wall, so it joins nothing.");
    }
}
