package dev.enfilade.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.locations.Location;
import dev.enfilade.locations.LocationGraph;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.parts.DelimiterType;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChecksTest {
    private static List<Problem> problems(Plan plan) {
        return Checks.of(Narration.of(plan), List.of());
    }

    /** A row of rooms with doors between them. */
    private static Stream<Element> row(String prefix, int count, double y) {
        return IntStream.range(0, count)
                .boxed()
                .flatMap(i -> Stream.<Element>of(
                        Plans.room("r" + prefix + i, "Room " + prefix + i, 4 * i, y, 4 * i + 4, y + 4),
                        Plans.door("d" + prefix + i, 4 * i, y + 2)));
    }

    @Test
    void aSeparateBuildingIsNotOfferedADoorIntoItself() {
        Plan campus = Plan.EMPTY.withAll(
                Stream.concat(row("a", 8, 0), row("b", 7, 50)).toList());
        assertThat(problems(campus)).singleElement().satisfies(problem -> {
            assertThat(problem.code()).isEqualTo("room-unreachable");
            assertThat(problem.fix()).isNull();
        });
    }

    @Test
    void anAnchorThatAllButFillsItsEnclosureCanBeGrownToFillIt() {
        Plan garden = Plans.of(
                Plans.anchor("n1", "Garden", 3, 2, 5),
                Plans.delimiter("e1", DelimiterType.FENCE, 0, 0, 6, 0, 6, 7, 0, 7, 0, 0));
        Problem problem = problems(garden).stream()
                .filter(each -> each.code().equals("enclosure-left"))
                .findFirst()
                .orElseThrow();
        assertThat(LocationGraph.of(problem.fix().applyTo(garden)).locations())
                .extracting(Location::name)
                .containsExactly("Garden");
    }
}
