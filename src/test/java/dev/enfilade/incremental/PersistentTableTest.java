package dev.enfilade.incremental;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Plan;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PersistentTableTest {
    @Property(tries = 20, seed = "1")
    void behavesAsAMapAndKnowsItsDifferencesAcrossFolds(@ForAll long seed) {
        Random random = new Random(seed);
        Map<String, Box> model = new HashMap<>();
        PersistentTable<Box> table = PersistentTable.empty();
        SpatialTable<Box> indexed = SpatialTable.empty(box -> box);
        for (int step = 0; step < 60; step++) {
            Map<String, Box> earlier = Map.copyOf(model);
            PersistentTable<Box> before = table;
            TableRevision<Box> revision = new TableRevision<>(table);
            for (int edit = random.nextInt(40); edit > 0; edit--) {
                String key = "k" + random.nextInt(400);
                Box value = random.nextInt(4) == 0 ? null : Box.around(new Point(random.nextInt(4), 0), 0.4);
                revision.set(key, model.compute(key, (same, old) -> value));
            }

            table = revision.result();
            indexed = indexed.with(revision);

            assertThat(new HashMap<>(table)).isEqualTo(model).hasSize(table.size());
            assertThat(before).isEqualTo(earlier);
            assertThat(table.differences(before))
                    .isEqualTo(revision.changed())
                    .allMatch(key -> !Objects.equals(earlier.get(key), model.get(key)));
            assertThat(indexed.keysNear(Box.around(Point.ORIGIN, 1)))
                    .isEqualTo(model.keySet().stream()
                            .filter(key -> model.get(key).minX() < 1)
                            .sorted()
                            .toList());
        }
    }

    @Test
    void keysKeepTheirPlaceWhenTheirValuesChange() {
        Plan plan = Plan.EMPTY;
        List<String> ids =
                IntStream.range(0, 450).mapToObj(i -> "l" + (i * 7 % 450)).toList();
        for (String id : ids) {
            plan = plan.with(Plans.thing(id, "old", 0, 0)).with(Plans.thing("l0", id, 0, 0));
        }

        assertThat(plan.all(Element.class).map(Element::id)).isEqualTo(ids);
    }
}
