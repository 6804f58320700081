package dev.enfilade.page;

import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSProperty;

/** Something that the player can tap. */
public final class Choice {
    private final String label;
    private final String words;
    private final List<Choice> choices;

    Choice(String label, String words, List<Choice> choices) {
        this.label = label;
        this.words = words;
        this.choices = choices;
    }

    Choice(String label, String words) {
        this(label, words, List.of());
    }

    @JSExport
    @JSProperty
    public String getLabel() {
        return label;
    }

    /** What it types: a thing's name, a command, or the start of a command, which ends in a space. */
    @JSExport
    @JSProperty
    public String getWords() {
        return words;
    }

    /** For a thing, what can be done to it. */
    @JSExport
    @JSProperty
    public Choice[] getChoices() {
        return choices.toArray(new Choice[0]);
    }
}
