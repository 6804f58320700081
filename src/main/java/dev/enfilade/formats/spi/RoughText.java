package dev.enfilade.formats.spi;

import dev.enfilade.formats.io.InputFile;
import dev.enfilade.formats.io.UnicodeText;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The content of any file as text that is near enough to search for the signs of a format. */
public final class RoughText {
    private final byte[] bytes;
    private final String head;
    private @Nullable String whole;

    RoughText(InputFile file) {
        this.bytes = file.bytes();
        this.head = file.head();
    }

    /** Whether a regular expression is found in the first few thousand characters. */
    public boolean headHas(String pattern) {
        return has(head, pattern);
    }

    /** Whether a regular expression is found anywhere. */
    public boolean has(String pattern) {
        if (whole == null) {
            whole = UnicodeText.roughly(bytes, bytes.length);
        }
        return has(whole, pattern);
    }

    private static boolean has(String text, String pattern) {
        return Pattern.compile(pattern, Pattern.DOTALL).matcher(text).find();
    }

    /** Whether it is a zip. A zip spells out the names of its entries, so those can be searched for. */
    public boolean isZip() {
        return head.startsWith("PK\3\4");
    }

    /** Whether it is a JSON object, perhaps with a merge conflict left in it. */
    public boolean isJson() {
        return head.startsWith("{") || head.startsWith("<<<<<<<");
    }

    /** Whether it is JSON whose member {@code format} has a value, as Enfilade's own files do. */
    public boolean isJsonOf(String format) {
        String member = "\"format\"\\s*:\\s*\"" + format + "\"";
        return isJson() && (headHas(member) || has(member));
    }

    /** Whether it is XML that begins with an element whose name matches a regular expression. */
    public boolean isXmlOf(String name) {
        return !isJson() && head.startsWith("<") && headHas("<(?:" + name + ")\\b");
    }

    /** Whether it is neither a zip, JSON nor XML. */
    public boolean isPlain() {
        return !isZip() && !isJson() && !head.startsWith("<");
    }
}
