package dev.enfilade.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.enfilade.Plans;
import dev.enfilade.editor.Desk;
import dev.enfilade.editor.inspector.Field;
import dev.enfilade.editor.inspector.InspectorFields;
import dev.enfilade.editor.inspector.LocationProbe;
import dev.enfilade.geometry.Point;
import dev.enfilade.locations.Edge;
import dev.enfilade.locations.LocationGraph;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Value;
import dev.enfilade.plan.parts.CrossingCondition;
import dev.enfilade.plan.parts.DelimiterType;
import dev.enfilade.space.pathways.RouteResult;
import dev.enfilade.text.LengthUnit;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LocationToolsTest {
    private final Desk desk =
            new Desk(Plans.of(Plans.anchor("n1", "Green", 0, 0, 5), Plans.anchor("n2", "Wood", 8, 0, 5)));

    private LocationGraph graph() {
        return desk.session.live().analysis().locations().graph();
    }

    private List<String> fields() {
        return InspectorFields.of(desk.document, desk.session.live().analysis(), Map.of()).stream()
                .map(field -> field.name() + ": " + field.value())
                .toList();
    }

    @Test
    void aClickOnItsGroundSelectsAnAnchorAndItsCircleSetsTheRadius() {
        desk.click("Select", -2, 2);
        desk.drag("Select", -5, 0, -7, 0);

        assertThat(desk.get(Anchor.class, "n1")).isEqualTo(Plans.anchor("n1", "Green", 0, 0, 7));
        assertThat(desk.document.undoName()).contains("Change radius");
    }

    @Test
    void aRelationIsDrawnNamedTurnedAndWeighted() {
        desk.drag("Relation", 1, 1, 9, 1);
        desk.set("Name", "overlooks");
        desk.set("Direction", "Wood → Green ");
        desk.set("Weight", "2,5");

        assertThat(graph().graph().edgeSet())
                .filteredOn(edge -> edge.relation().equals("overlooks"))
                .extracting(edge -> edge.from().name(), Edge::weight)
                .containsExactly(tuple("Wood", 2.5));
        assertThatThrownBy(() -> desk.set("Name", "neighbour")).hasMessageContaining("follows from the plan");
    }

    @Test
    void propertiesAreTypedInheritedOverriddenAndRemoved() {
        desk.document.select("n1");
        desk.set("Region", "Vale");
        desk.document.select("g1");
        Stream.of("danger = 3", "safe: no", "code = \"42\"").forEach(property -> desk.set("Add property", property));
        assertThatThrownBy(() -> desk.set("danger", "high")).hasMessageContaining("not a number");
        assertThatThrownBy(() -> desk.set("Part of", "vale")).hasMessageContaining("part of itself");
        desk.document.select("n1");
        desk.set("danger", "5");

        assertThat(fields()).contains("code (inherited): 42", "danger (number): 5", "safe (inherited): no");
        assertThat(graph().properties(graph().locate(0, 0, 0)).get("code")).contains(new Value.Text("42"));
        desk.set("danger", "");
        assertThat(fields()).contains("danger (inherited): 3");
        assertThat(LocationProbe.at(desk.session.live().analysis().locations(), 0, Point.ORIGIN))
                .isEqualTo("Green ‹ Vale");
    }

    @Test
    void aKindOfTheDesignersOwnIsSharedByItsDelimiters() {
        desk.click("Landmark", -2, 0);
        desk.set("Name", "axe");
        desk.drag("Delimiter", 4, -6, 4, 6);
        desk.set("Kind", "A new kind…");
        desk.set("Kind's name", "hedge");
        desk.drag("Delimiter", 20, 0, 20, 6);
        desk.set("Can be crossed", "Carrying axe");

        assertThat(desk.document.plan().all(Delimiter.class).map(Delimiter::type))
                .hasSize(2)
                .containsOnly(new DelimiterType("hedge", true, new CrossingCondition("l1", false), false));
    }

    @Test
    void aLandmarkBecomesAnAnchorThatMovesWithIt() {
        desk.click("Landmark", 20, 0);
        desk.set("Name", "Mill");
        desk.set("Is an anchor", Field.ON);
        desk.drag("Select", 20, 0, 30, 0);

        assertThat(Stream.of(20.0, 33.0).map(x -> graph().locate(0, x, 0).name()))
                .containsExactly("void", "Mill");
    }

    @Test
    void aRouteFollowsTheEditsOfThePlan() {
        desk.click("Route", 0, 0, 8, 0);
        assertThat(desk.session
                        .routeModel()
                        .answer()
                        .orElseThrow()
                        .directions()
                        .orElseThrow()
                        .summary(LengthUnit.METRES))
                .isEqualTo("8.0 m: Green → Wood");

        desk.drag("Delimiter", 4, -6, 4, 6);

        assertThat(desk.session.routeModel().answer().orElseThrow().routeResult())
                .isInstanceOf(RouteResult.NoRoute.class);
    }

    @Test
    void stairsAddTheLevelAboveAndShowOnBoth() {
        desk.click("Stairs", 1, 1);
        desk.document.showLevel(1);
        desk.click("Select", 1, 1);

        assertThat(desk.document.selection()).containsInstanceOf(Stairs.class);
        assertThat(desk.document.level()).isEqualTo(1);
    }
}
