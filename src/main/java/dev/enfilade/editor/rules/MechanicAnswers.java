package dev.enfilade.editor.rules;

import java.util.HashMap;
import java.util.Map;

/** What the designer has answered so far, by question. An element is given by its id. */
public record MechanicAnswers(Map<String, String> byQuestion) {
    public static final MechanicAnswers NONE = new MechanicAnswers(Map.of());

    MechanicAnswers with(String question, String answer) {
        Map<String, String> all = new HashMap<>(byQuestion);
        all.put(question, answer);
        return new MechanicAnswers(Map.copyOf(all));
    }

    String get(String question, String usual) {
        return byQuestion.getOrDefault(question, usual);
    }
}
