package dev.enfilade.editor.tools;

import org.kordamp.ikonli.Ikon;

/**
 * How a tool appears in the tool bar and the menus.
 *
 * @param key the letter that picks the tool
 */
public record ToolLabel(String name, char key, Ikon icon) {
    /** The name with its key, such as "Room (R)". */
    public String nameAndKey() {
        return name + " (" + key + ")";
    }
}
