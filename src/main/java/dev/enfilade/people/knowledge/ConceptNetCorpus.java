package dev.enfilade.people.knowledge;

import dev.enfilade.plan.usage.Assertion;
import dev.enfilade.text.Counting;
import dev.enfilade.text.RefusalException;
import dev.enfilade.text.Resources;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The English AtLocation and UsedFor edges of a ConceptNet dump, with their terms trimmed but not yet lemmatised. Immutable. */
public final class ConceptNetCorpus {
    private static final Pattern WEIGHT = Pattern.compile("(?i)[\"']weight[\"'] *: *([^,}\\s]+)");
    private static final Pattern LEADING = Pattern.compile("^((an?|the|some|your|my|their|his|her|to) )+");

    private final Map<String, List<Assertion>> byStart = new HashMap<>();
    private final Map<String, List<Assertion>> byEnd = new HashMap<>();

    /** An edge that any of the assertions denies is left out. */
    public ConceptNetCorpus(List<Assertion> assertions) {
        Set<String> denied = assertions.stream()
                .filter(Assertion::denies)
                .map(Assertion::sentence)
                .collect(Collectors.toSet());
        List<Assertion> kept = assertions.stream()
                .filter(edge -> (edge.kind() == Assertion.Kind.AT_LOCATION
                                || !edge.start().equals(edge.end()))
                        && !denied.contains(edge.sentence()))
                .toList();
        for (Assertion edge : kept) {
            byStart.computeIfAbsent(edge.start(), term -> new ArrayList<>(2)).add(edge);
            byEnd.computeIfAbsent(edge.end(), term -> new ArrayList<>(2)).add(edge);
        }
    }

    /** The corpus that is shipped, which is model-written. */
    public static ConceptNetCorpus starter() {
        return new ConceptNetCorpus(Resources.dataLines("knowledge/starter.tsv")
                .flatMap(line -> parse(List.of(line.split("\t"))).stream())
                .toList());
    }

    /**
     * The edge in one row of a dump, if it is of use. A row has the five cells of the official dump, or four: the
     * relation, its two ends and its weight.
     *
     * @throws RefusalException if the row is neither
     */
    public static Optional<Assertion> parse(List<String> columns) {
        boolean official = !columns.isEmpty() && columns.get(0).regionMatches(true, 0, "/a/", 0, 3);
        if (official ? columns.size() < 5 : columns.size() != 4) {
            throw new RefusalException(
                    columns.size() == 5
                            ? "its first column is not the id of an edge, such as /a/[/r/UsedFor/,…]"
                            : "it has " + Counting.of(columns.size(), "column")
                                    + ", where ConceptNet has five, or four without the edge's id");
        }
        List<String> edge = columns.subList(official ? 1 : 0, columns.size());
        if (edge.subList(0, 3).contains("")) {
            throw new RefusalException("it lacks its relation or one of its ends");
        }
        String weight = edge.get(3).startsWith("{") ? weightIn(edge.get(3)) : edge.get(3);
        if (weight.matches("[-+]?[1-9]\\d{0,2},\\d{3}")) {
            throw new RefusalException(
                    "its weight " + weight + " can be read in two ways; write it with a point or no comma");
        } else if (!weight.matches("[-+]?(\\d{1,9}([.,]\\d*)?|[.,]\\d+)([eE][-+]?\\d{1,2})?")) {
            throw new RefusalException("its weight is not a number");
        }
        String relation = edge.get(0).replaceAll("(?i)^/r/|\\P{L}", "");
        Optional<Assertion.Kind> kind = Arrays.stream(Assertion.Kind.values())
                .filter(each -> relation.equalsIgnoreCase(each.name().replace("_", "")))
                .findFirst();
        String start = trimmed(edge.get(1));
        String end = trimmed(edge.get(2));
        return kind.filter(any -> !start.isEmpty() && !end.isEmpty())
                .map(known -> new Assertion(known, start, end, Double.parseDouble(weight.replace(',', '.'))));
    }

    /** The weight in the JSON of an official row, which is 1 unless it says otherwise. */
    private static String weightIn(String json) {
        if (!json.endsWith("}")) {
            throw new RefusalException("its last column is cut short");
        }
        return WEIGHT.matcher(json)
                .results()
                .map(found -> found.group(1))
                .reduce((first, last) -> last)
                .orElse("1");
    }

    /** A term without its language, part of speech, sense, capitals and article; empty if it is not English. */
    public static String trimmed(String written) {
        String term = Normalizer.normalize(written, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
        String words = term.startsWith("/c/") ? (term.startsWith("/c/en/") ? term.split("/", -1)[3] : "") : term;
        return LEADING.matcher(words.replaceAll("['’]", "")
                        .replaceAll("[^\\p{L}\\d]+", " ")
                        .strip())
                .replaceFirst("");
    }

    /** Every term, and every word of one. */
    public Set<String> vocabulary() {
        return Stream.of(byStart, byEnd)
                .flatMap(index -> index.keySet().stream())
                .flatMap(term -> Stream.concat(Stream.of(term), Arrays.stream(term.split(" "))))
                .collect(Collectors.toSet());
    }

    List<Assertion> foundIn(String space) {
        return byEnd.getOrDefault(space, List.of()).stream()
                .filter(edge -> edge.kind() == Assertion.Kind.AT_LOCATION)
                .toList();
    }

    List<Assertion> usesOf(String term) {
        return byStart.getOrDefault(term, List.of()).stream()
                .filter(edge -> edge.kind() == Assertion.Kind.USED_FOR)
                .toList();
    }

    /** The terms that at least some things are found in, in order. */
    List<String> spaces(int least) {
        return byEnd.keySet().stream()
                .filter(term -> foundIn(term).size() >= least)
                .sorted()
                .toList();
    }

    /** The terms at the other ends of a term's edges, as a vector. */
    Map<String, Double> context(String term) {
        Map<String, Double> context = new TreeMap<>();
        byStart.getOrDefault(term, List.of())
                .forEach(edge -> context.merge(">" + edge.end(), edge.weight(), Double::sum));
        byEnd.getOrDefault(term, List.of())
                .forEach(edge -> context.merge("<" + edge.start(), edge.weight(), Double::sum));
        return context;
    }
}
