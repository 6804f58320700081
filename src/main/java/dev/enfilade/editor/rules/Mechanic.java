package dev.enfilade.editor.rules;

import dev.enfilade.game.narration.RuleSentence;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Spot;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** A common piece of a puzzle, which the designer makes by answering a few questions. It leaves only ordinary rules and traits. */
public enum Mechanic {
    LEVER(
            "Lever or button",
            "Opens a door or stairs, lights a room or reveals a thing",
            MaterialDesignE.ELECTRIC_SWITCH),
    DARK_ROOM("Dark room", "Nothing can be seen there without a light", MaterialDesignW.WEATHER_NIGHT),
    LIGHT("Light source", "A lamp, which may need another thing to light it", MaterialDesignL.LIGHTBULB_ON_OUTLINE),
    TOPIC("Topic", "Something to ask a person about", MaterialDesignC.COMMENT_QUESTION_OUTLINE),
    TRADE("Trade", "A person wants one thing, and gives another", MaterialDesignS.SWAP_HORIZONTAL),
    CHANGING_TEXT("Changing text", "A description that changes once a flag is set", MaterialDesignT.TEXT_BOX_OUTLINE),
    FOOD("Food or drink", "Something to eat or to drink", MaterialDesignF.FOOD_APPLE_OUTLINE),
    TIMED_EVENT("Timed event", "Something that happens after some turns", MaterialDesignT.TIMER_SAND),
    ENDING("Ending", "A deed or a place that ends the story", MaterialDesignF.FLAG_CHECKERED);

    private final String title;
    private final String purpose;

    @SuppressWarnings("ImmutableEnumChecker") // It is a constant of another enum.
    private final Ikon icon;

    Mechanic(String title, String purpose, Ikon icon) {
        this.title = title;
        this.purpose = purpose;
        this.icon = icon;
    }

    public String title() {
        return title;
    }

    public String purpose() {
        return purpose;
    }

    public Ikon icon() {
        return icon;
    }

    /** Its questions, and what it would make of the plan, given the answers so far. */
    public MechanicForm form(MechanicAnswers answers, RuleSentence sentence) {
        MechanicForm form = new MechanicForm(this, answers, sentence);
        Consumer<MechanicForm> recipe = switch (this) {
            case LEVER -> DeviceMechanics::lever;
            case DARK_ROOM -> DeviceMechanics::darkRoom;
            case LIGHT -> DeviceMechanics::light;
            case TOPIC -> StoryMechanics::topic;
            case TRADE -> StoryMechanics::trade;
            case CHANGING_TEXT -> StoryMechanics::changingText;
            case FOOD -> StoryMechanics::food;
            case TIMED_EVENT -> StoryMechanics::timedEvent;
            case ENDING -> StoryMechanics::ending;
        };
        recipe.accept(form);
        return form;
    }

    /** The answers with an element in the first blank that takes it; empty if none does. */
    public Optional<MechanicAnswers> about(Element element, RuleSentence sentence) {
        for (FormRow<MechanicAnswers> row : form(MechanicAnswers.NONE, sentence).rows()) {
            if (row.blanks().get(0) instanceof Blank.Pick<MechanicAnswers> pick
                    && pick.isGap()
                    && pick.wanted().accepts(element)) {
                return Optional.of(pick.set().apply(MechanicAnswers.NONE, Optional.of(new Spot.In(element.id()))));
            }
        }
        return Optional.empty();
    }

    /** Those in which an element can have a part. */
    public static List<Mechanic> suiting(Element element, RuleSentence sentence) {
        return Arrays.stream(values())
                .filter(mechanic -> mechanic.about(element, sentence).isPresent())
                .toList();
    }
}
