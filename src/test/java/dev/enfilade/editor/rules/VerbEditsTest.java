package dev.enfilade.editor.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.enfilade.editor.Desk;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import dev.enfilade.plan.settings.CustomVerb;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerbEditsTest {
    private final Desk desk = new Desk(Cottage.plan());

    private String add(String typed, VerbEdits.Shape shape) {
        return VerbEdits.save(desk.document, Optional.empty(), VerbEdits.phrases(typed, shape), "");
    }

    private CustomVerb verb() {
        return desk.document.plan().narrationSettings().verbs().get(0);
    }

    @Test
    void aBareWordIsAVerbForAThingWithAUsualReply() {
        assertThat(add("Polish, buff up", VerbEdits.Shape.THING)).isEqualTo("polish");

        assertThat(Cottage.reply(desk, "buff up spoon"))
                .startsWith("You polish the gold spoon, and nothing comes of it.");
        assertThat(VerbEdits.typed(verb())).isEqualTo("polish, buff up");
    }

    @ParameterizedTest
    @CsvSource({
        "NOTHING, stir",
        "THING, stir candle",
        "TWO_THINGS, stir candle with spoon",
        "TOPIC, stir bell about the weather"
    })
    void eachShapeIsUnderstoodAndKnownAgain(VerbEdits.Shape shape, String command) {
        add("stir", shape);

        assertThat(Cottage.reply(desk, command)).startsWith("You stir");
        assertThat(VerbEdits.Shape.of(verb())).isEqualTo(shape);
    }

    @Test
    void aVerbThatTheGameCouldNotHaveIsRefused() {
        assertThatThrownBy(() -> add("take", VerbEdits.Shape.THING)).hasMessageContaining("already");
        assertThatThrownBy(() -> add(" , ", VerbEdits.Shape.THING)).hasMessageContaining("type the verb");
        assertThatThrownBy(() -> add("zap!", VerbEdits.Shape.THING)).hasMessageContaining("not a word");
        assertThat(desk.document.undoName()).isEmpty();
        assertThat(add("push", VerbEdits.Shape.NOTHING)).isEqualTo("push-2");
    }

    @Test
    void rulesKeepAVerbThatIsChangedAndLoseOneThatIsDeleted() {
        String keyword = add("stir", VerbEdits.Shape.THING);
        desk.document.add(Rule.insteadOf("u1", Trigger.doing(Cottage.SPOON, keyword, "rub"), Effect.say("Ting.")));

        VerbEdits.save(desk.document, Optional.of(verb()), VerbEdits.phrases("whisk", VerbEdits.Shape.THING), "");
        assertThat(Cottage.reply(desk, "whisk spoon")).startsWith("Ting.");

        VerbEdits.delete(desk.document, verb());
        assertThat(desk.get(Rule.class, "u1").trigger().verbs()).containsExactly("rub");
        assertThat(Cottage.reply(desk, "rub spoon")).startsWith("Ting.");
    }
}
