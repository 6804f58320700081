package dev.enfilade.furnishing.catalogue;

import dev.enfilade.text.Keyword;
import dev.enfilade.text.Numbers;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads the words of a clause one at a time, and says what it expected where they go wrong. */
final class ClauseTokens {
    private static final Pattern WORD = Pattern.compile("[<>]=?|[=,:;]|[^\\s<>=,:;]+");
    private static final Pattern NUMBER = Pattern.compile("-?(\\d{1,9}(\\.\\d+)?|\\.\\d+)");

    private final LibraryClause clause;
    private final Deque<String> left = new ArrayDeque<>();

    ClauseTokens(LibraryClause clause, String text) {
        this.clause = clause;
        WORD.matcher(text).results().map(MatchResult::group).forEach(left::add);
    }

    static ClauseTokens after(LibraryClause clause) {
        return new ClauseTokens(clause, clause.rest());
    }

    LibraryClause clause() {
        return clause;
    }

    boolean accept(String word) {
        return word.equals(left.peek()) && left.poll() != null;
    }

    void expect(String word) {
        if (!accept(word)) {
            throw expected("“" + word + "”");
        }
    }

    String name(String what) {
        if (left.isEmpty() || !left.element().matches("\\p{L}[\\p{L}\\d-]*")) {
            throw expected(what);
        }
        return left.remove();
    }

    <E extends Enum<E>> Optional<E> accept(Class<E> type) {
        Optional<E> found = Optional.ofNullable(left.peek()).flatMap(word -> Keyword.parse(type, word));
        found.ifPresent(same -> left.remove());
        return found;
    }

    <E extends Enum<E>> E oneOf(Class<E> type) {
        return accept(type).orElseThrow(() -> expected("one of " + Keyword.choices(type)));
    }

    boolean atNumber() {
        return !left.isEmpty() && NUMBER.matcher(left.element()).matches();
    }

    double number(String what, double least, double most) {
        double value = atNumber() ? Double.parseDouble(left.element()) : Double.NaN;
        if (!(value >= least && value <= most)) {
            throw expected(what + " from " + Numbers.format(least, 3) + " to " + Numbers.format(most, 3));
        }
        left.remove();
        return value;
    }

    int count(int most) {
        if (atNumber() && left.element().contains(".")) {
            throw expected("a whole number");
        }
        return (int) number("a number", 1, most);
    }

    /** A share that is written as a percentage, if one comes next. */
    OptionalDouble percentage() {
        return !left.isEmpty() && left.element().matches("[1-9]\\d{0,2}%")
                ? OptionalDouble.of(Double.parseDouble(left.remove().replace("%", "")) / 100)
                : OptionalDouble.empty();
    }

    void end() {
        if (!left.isEmpty()) {
            throw expected("the end of the line");
        }
    }

    LibraryException expected(String what) {
        return clause.mistake(
                "expected " + what + (left.isEmpty() ? ", but the line ends" : ", but found “" + left.element() + "”"));
    }
}
