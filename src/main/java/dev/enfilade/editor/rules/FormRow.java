package dev.enfilade.editor.rules;

import java.util.List;

/**
 * A line of a form.
 *
 * @param lead the word or two in the margin
 * @param offers for what the row names that will not do as it is
 */
public record FormRow<T>(String lead, List<Blank<T>> blanks, List<Help> offers) {
    /** What is amiss, as a sentence, and the change that puts it right. */
    public record Help(String remark, Adjustment adjustment) {}

    FormRow(String lead, List<Blank<T>> blanks) {
        this(lead, blanks, List.of());
    }
}
