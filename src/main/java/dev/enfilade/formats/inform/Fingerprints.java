package dev.enfilade.formats.inform;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The comment that ends the generated source. It has a fingerprint of each statement, to tell the author's changes by. */
final class Fingerprints {
    private static final String OPENING =
            "[Enfilade tells its own text from yours by these fingerprints, so leave them as they are:";
    private static final Pattern ONE = Pattern.compile("[A-Za-z0-9+/]{" + Statement.FINGERPRINT_LENGTH + "}");
    private static final int TO_A_LINE = 60;

    private Fingerprints() {}

    static String comment(List<Statement> statements) {
        return IntStream.range(0, statements.size())
                .mapToObj(i ->
                        (i % TO_A_LINE == 0 ? "\n" : "") + statements.get(i).fingerprint())
                .collect(Collectors.joining("", OPENING, "]\n\n"));
    }

    /** The fingerprints that a statement lists, if it is such a comment and has nothing else in it. */
    static Optional<List<String>> in(Statement statement) {
        return Optional.of(statement.text())
                .filter(text -> text.startsWith(OPENING))
                .map(text -> text.substring(OPENING.length()).replaceAll(" *\n", ""))
                .filter(list -> list.matches("[A-Za-z0-9+/]++]") && list.length() % Statement.FINGERPRINT_LENGTH == 1)
                .map(Fingerprints::split);
    }

    static List<String> split(String list) {
        return ONE.matcher(list).results().map(MatchResult::group).toList();
    }
}
