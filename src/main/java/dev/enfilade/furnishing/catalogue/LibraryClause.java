package dev.enfilade.furnishing.catalogue;

import dev.enfilade.plan.settings.FurnitureLibrary;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/** One line of a library, with the lines that are indented under it. */
record LibraryClause(String file, int line, String keyword, String rest, List<LibraryClause> body) {
    private static final int DEEPEST = 20;
    private static final Pattern PROSE = Pattern.compile(" *(text|name) ");

    static List<LibraryClause> read(FurnitureLibrary library) {
        record Open(int indent, List<LibraryClause> body) {}
        List<LibraryClause> top = new ArrayList<>();
        Deque<Open> open = new ArrayDeque<>(List.of(new Open(0, top)));
        List<String> lines = library.text().replace("\uFEFF", "").lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).replace("\t", "    ");
            // Text that is copied from a web page has spaces that do not break.
            line = PROSE.matcher(line).lookingAt() ? line : line.replaceAll("\\h", " ");
            if (line.isBlank() || line.strip().startsWith("#")) {
                continue;
            }
            int indent = line.length() - line.stripLeading().length();
            List<LibraryClause> above = open.element().body;
            if (indent > open.element().indent && !above.isEmpty()) {
                open.push(new Open(indent, above.get(above.size() - 1).body));
            }
            while (indent < open.element().indent) {
                open.pop();
            }
            String[] parts = line.strip().split("\\s+", 2);
            LibraryClause clause = new LibraryClause(
                    library.file(), i + 1, parts[0], parts.length > 1 ? parts[1] : "", new ArrayList<>());
            if (indent != open.element().indent) {
                throw clause.mistake("this line is not in line with any above it");
            }
            if (open.size() > DEEPEST) {
                throw clause.mistake("lines can be nested only " + DEEPEST + " deep");
            }
            open.element().body.add(clause);
        }
        return top;
    }

    LibraryException mistake(String cause) {
        return new LibraryException(file, line, cause);
    }

    /** This clause, which must have nothing indented under it. */
    LibraryClause alone() {
        if (!body.isEmpty()) {
            throw body.get(0).mistake("nothing can be indented under “" + keyword + "”");
        }
        return this;
    }

    /** The items of the rest of the line, between commas. */
    List<String> items() {
        return Arrays.stream(text().split(","))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    String text() {
        if (rest.isEmpty()) {
            throw mistake("“" + keyword + "” needs some words after it");
        }
        return rest;
    }
}
