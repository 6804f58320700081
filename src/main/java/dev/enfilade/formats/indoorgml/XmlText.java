package dev.enfilade.formats.indoorgml;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;

/** An indented XML document as it is being written. Attributes are given as names and values in turn. */
final class XmlText {
    /** XML 1.0 has no way to hold these, even escaped. */
    private static final Pattern FORBIDDEN =
            Pattern.compile("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

    private final StringBuilder text = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    private final Deque<String> open = new ArrayDeque<>();

    XmlText open(String name, String... attributes) {
        begin(name, attributes).append(">\n");
        open.push(name);
        return this;
    }

    void empty(String name, String... attributes) {
        begin(name, attributes).append("/>\n");
    }

    XmlText text(String name, String content, String... attributes) {
        begin(name, attributes)
                .append('>')
                .append(escaped(content))
                .append("</")
                .append(name)
                .append(">\n");
        return this;
    }

    XmlText close(int count) {
        for (int i = 0; i < count; i++) {
            String name = open.pop();
            text.append(" ".repeat(open.size())).append("</").append(name).append(">\n");
        }
        return this;
    }

    String finish() {
        return close(open.size()).text.toString();
    }

    private StringBuilder begin(String name, String... attributes) {
        text.append(" ".repeat(open.size())).append('<').append(name);
        for (int i = 0; i < attributes.length; i += 2) {
            text.append(' ')
                    .append(attributes[i])
                    .append("=\"")
                    .append(escaped(attributes[i + 1]).replace("\"", "&quot;"))
                    .append('"');
        }
        return text;
    }

    private static String escaped(String content) {
        return FORBIDDEN
                .matcher(content)
                .replaceAll("\uFFFD")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\r", "&#13;");
    }
}
