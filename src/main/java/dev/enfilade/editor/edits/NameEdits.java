package dev.enfilade.editor.edits;

import dev.enfilade.plan.Element;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.RefusalException;

/** Tidies the names that the designer types, and refuses a blank one where a name is needed. */
public final class NameEdits {
    private NameEdits() {}

    public static Element renamed(Element element, String name) {
        String kind = Keyword.words(element.kind());
        return element.renamed(
                element.needsName() ? required(name, (kind.matches("[aeiou].*") ? "an " : "a ") + kind) : name.strip());
    }

    /** A name for something that must have one, such as "a level". */
    public static String required(String name, String owner) {
        if (name.isBlank()) {
            throw new RefusalException(owner + " needs a name");
        }
        return name.strip();
    }
}
