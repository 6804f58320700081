package dev.enfilade.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.RandomRecords;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.elements.ElementSheet;
import dev.enfilade.drawing.elements.PlacedPainter;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.inspector.Field;
import dev.enfilade.editor.inspector.InspectorFields;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold for every kind of element, tried on random elements of each. */
class ElementKindsTest {
    private final RandomRecords random = new RandomRecords(3, Map.of());

    static Stream<ElementKind> placedKinds() {
        return Arrays.stream(ElementKind.values()).filter(ElementKind::isPlaced);
    }

    private Stream<PlacedElement> specimens(ElementKind kind) {
        return Stream.generate(() -> (PlacedElement) random.next(kind.type())).limit(30);
    }

    @Test
    void everyRecordHasAKindWithIdsOfItsOwn() {
        assertThat(Arrays.stream(ElementKind.values()).<Class<?>>map(ElementKind::type))
                .containsExactlyInAnyOrderElementsOf(recordsUnder(Element.class).toList());
        assertThat(Arrays.stream(ElementKind.values()).map(kind -> kind.id(1))).doesNotHaveDuplicates();
    }

    private static Stream<Class<?>> recordsUnder(Class<?> type) {
        return type.isRecord()
                ? Stream.of(type)
                : Arrays.stream(type.getPermittedSubclasses()).flatMap(ElementKindsTest::recordsUnder);
    }

    @ParameterizedTest
    @MethodSource("placedKinds")
    void aCopyNamesTheCopiesOfWhatTheOriginalNames(ElementKind kind) {
        UnaryOperator<String> copied = id -> id.isEmpty() ? id : "copy of " + id;

        assertThat(specimens(kind)).allSatisfy(element -> {
            assertThat(element.withReferences(copied).references())
                    .isEqualTo(element.references().stream().map(copied).toList());
            assertThat(element.withReferences(copied).withReferences(id -> id.replace("copy of ", "")))
                    .isEqualTo(element);
        });
    }

    @ParameterizedTest
    @MethodSource("placedKinds")
    void aPlacedElementIsDrawnAndCanBeShownAsSelected(ElementKind kind) {
        PlacedElement element = specimens(kind).findFirst().orElseThrow();
        Plan plan = Plans.of(element);
        ElementSheet sheet =
                new ElementSheet(plan, Narration.of(plan).analysis(), element.level(), Box.EVERYWHERE, 50, false);
        List<Mark> drawn = new ArrayList<>();
        List<Mark> highlight = new ArrayList<>();

        PlacedPainter painter = PlacedPainter.of(element);
        painter.paint(sheet);
        sheet.copyLayers(ElementSheet.Layer.LIGHT_WALLS, ElementSheet.Layer.QUESTS, drawn);
        painter.highlight(highlight);

        assertThat(drawn).isNotEmpty();
        assertThat(highlight).isNotEmpty();
        assertThat(element.points()).allMatch(painter.extent()::contains);
    }

    @ParameterizedTest
    @EnumSource(ElementKind.class)
    void anElementCanBeRenamedInTheInspector(ElementKind kind) {
        Element element = random.next(kind.type());
        Document document = new Document();
        document.add(element);

        Field name = InspectorFields.of(document, Narration.of(document.plan()).analysis(), Map.of())
                .get(0);

        assertThat(name.set().apply(document.plan(), " Other ").find(element.id()))
                .contains(element.renamed("Other"));
    }
}
