package dev.enfilade.editor.writing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.enfilade.editor.Desk;
import dev.enfilade.editor.inspector.Field;
import dev.enfilade.editor.rules.Cottage;
import dev.enfilade.editor.rules.Mechanic;
import dev.enfilade.game.engine.Completion;
import dev.enfilade.game.engine.Scene;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Landmark;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class SecretsAndSceneryTest {
    private final Desk desk = new Desk(Cottage.plan());

    private String preview(String id, Passage passage) {
        return Preview.of(desk.session.live().narration(), id, passage).stream()
                .map(Preview.Line::text)
                .collect(Collectors.joining("\n"));
    }

    @Test
    void aDarkRoomAndWhatIsInItArePreviewedWithALight() {
        desk.select(Cottage.CRYPT);
        desk.set("Dark", Field.ON);

        assertThat(preview(Cottage.CRYPT, Passage.DESCRIPTION)).contains("With a light", "Bones lie in niches.");
        assertThat(preview(Cottage.HONEY, Passage.EXAMINED)).contains("It is sticky.");
    }

    @Test
    void secretThingsAndDoorsArePreviewedAsIfFound() {
        desk.select(Cottage.SPOON);
        desk.set("Secret", Field.ON);
        desk.set("First appearance", "Something glints in the ashes.");
        desk.select(Cottage.DRESSER);
        desk.set("Secret", Field.ON);
        desk.set("Description", "It is on castors.");

        assertThat(preview(Cottage.SPOON, Passage.EXAMINED)).contains("It gleams.");
        assertThat(preview(Cottage.SPOON, Passage.APPEARANCE)).contains("Something glints in the ashes.");
        assertThat(preview(Cottage.DRESSER, Passage.EXAMINED)).contains("It is on castors.");
        assertThatThrownBy(() -> desk.set("State", "Open")).hasMessageContaining("secret door");
    }

    @Test
    void sceneryIsAlwaysAFixture() {
        desk.select(Cottage.CANDLE);
        desk.set("Scenery", Field.ON);
        assertThat(desk.get(Landmark.class, Cottage.CANDLE).type()).isEqualTo(Landmark.Type.FIXTURE);

        desk.set("Type", "Portable");
        assertThat(desk.get(Landmark.class, Cottage.CANDLE).traits().scenery()).isFalse();
    }

    @Test
    void eachNounOfADescriptionBecomesSceneryAtAFreeSpot() {
        Draft.Page page = new Draft.Page(Cottage.PARLOUR, Passage.DESCRIPTION, "");
        List<String> nouns = SceneryEdits.nouns(page, desk.session.live().narration());
        assertThat(nouns).contains("kettle", "hearth");

        for (String noun : nouns) {
            String id = SceneryEdits.add(desk.document, desk.session.live().analysis(), Cottage.PARLOUR, noun);
            Point at = desk.get(Landmark.class, id).at();
            assertThat(desk.outline(Cottage.PARLOUR).contains(at)).isTrue();
            assertThat(desk.document.plan().all(Landmark.class))
                    .allMatch(other -> other.id().equals(id) || other.at().distance(at) > 1);
        }
        assertThat(SceneryEdits.nouns(page, desk.session.live().narration())).isEmpty();
    }

    @Test
    void noCompletionNamesASecretExitOrTheRoomBehindIt() {
        Cottage.make(desk, Mechanic.LEVER, "Lever", Cottage.HOOK, "Acts on", Cottage.DRESSER);
        desk.document.clearSelection();
        desk.set("Style", "Story");
        desk.session.playtest().play("east");
        Scene scene = desk.session.playtest().game().orElseThrow().scene();

        assertThat(Completion.ofAll(scene).of("go ")).contains("go west").doesNotContain("go east");
        assertThat(Completion.ofAll(scene).of("go to "))
                .contains("go to parlour")
                .noneMatch(command -> command.contains("priest"));
    }
}
