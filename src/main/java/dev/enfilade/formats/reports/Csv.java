package dev.enfilade.formats.reports;

import java.util.List;
import java.util.stream.Collectors;

/** A table as RFC 4180 text. */
public final class Csv {
    private final StringBuilder text = new StringBuilder();

    public Csv(String... header) {
        row(List.of(header));
    }

    /** Adds a row of texts and numbers. Text that a spreadsheet would take for a formula gets an apostrophe in front. */
    public void row(List<?> cells) {
        text.append(line(cells));
    }

    static String line(List<?> cells) {
        return cells.stream()
                        .map(cell -> cell instanceof String words
                                ? quoted(words.matches("(?s)[-=+@\t\r].*") ? "'" + words : words)
                                : String.valueOf(cell))
                        .collect(Collectors.joining(","))
                + "\r\n";
    }

    private static String quoted(String cell) {
        return cell.matches("[^\",\r\n]*") ? cell : '"' + cell.replace("\"", "\"\"") + '"';
    }

    public String text() {
        return text.toString();
    }
}
