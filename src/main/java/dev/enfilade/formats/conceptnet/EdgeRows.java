package dev.enfilade.formats.conceptnet;

import dev.enfilade.people.knowledge.ConceptNetCorpus;
import dev.enfilade.plan.usage.Assertion;
import dev.enfilade.text.RefusalException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Reads the lines of one ConceptNet file in turn, as it was published or as a spreadsheet has saved it again. */
final class EdgeRows {
    /** Nearly all of a whole dump is other relations, which are passed over without being split. */
    private static final Pattern OF_NO_USE =
            Pattern.compile("\"?/a/\\[/r/(?!AtLocation/|UsedFor/)|[\\h\"]*#|[\\h,;\"]*$");

    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");
    private static final Pattern RELATION = Pattern.compile("(?i)/r/|at\\W?location|used\\W?for");
    private static final List<String> HEADINGS = List.of(
            "rel|relation", "start|head|subject|source|from", "end|tail|object|target|to", "weight|info|json|data");

    /** Where the relation, its ends and its weight are, if a row of headings has said. */
    private List<Integer> columns = List.of();

    private boolean begun;

    /**
     * The edge on the next line, if it is of use.
     *
     * @throws RefusalException if the line is no edge
     */
    Optional<Assertion> read(String line) {
        if (OF_NO_USE.matcher(line).lookingAt()) {
            return Optional.empty();
        }
        List<String> cells = cells(line);
        List<Integer> headed = RELATION.matcher(line).find() ? List.of() : headings(cells);
        if (!headed.isEmpty()) {
            columns = headed;
            return Optional.empty();
        } else if (!begun && cells.size() < 3 && !RELATION.matcher(line).lookingAt() && !line.contains("/c/")) {
            // A title above the table.
            return Optional.empty();
        }
        begun = true;
        return ConceptNetCorpus.parse(
                columns.isEmpty()
                        ? cells
                        : columns.stream()
                                .map(at -> at < cells.size() ? cells.get(at) : "")
                                .toList());
    }

    private static List<Integer> headings(List<String> cells) {
        List<Integer> found = HEADINGS.stream()
                .flatMap(heading -> IntStream.range(0, cells.size())
                        .filter(at -> cells.get(at).toLowerCase(Locale.ROOT).matches(heading))
                        .limit(1)
                        .boxed())
                .toList();
        return found.size() == HEADINGS.size() ? found : List.of();
    }

    /** The cells of a line, without the empty ones before and after them. */
    private static List<String> cells(String line) {
        String bare = QUOTED.matcher(line).replaceAll("");
        char separator = bare.contains("\t") ? '\t' : bare.contains(";") ? ';' : ',';
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
        try (CSVParser parser = CSVParser.parse(line, format)) {
            List<String> cells = new ArrayList<>(parser.getRecords().get(0).toList());
            cells.replaceAll(
                    cell -> cell.replaceAll("[\\h\\uFEFF\\u200B]+", " ").strip());
            while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
                cells.remove(cells.size() - 1);
            }
            return cells.stream().dropWhile(String::isEmpty).toList();
        } catch (IOException | UncheckedIOException e) {
            throw new RefusalException("a quotation mark opens a cell, and none on that line closes it", e);
        }
    }
}
