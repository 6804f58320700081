package dev.enfilade.formats.inform;

import dev.enfilade.text.Resources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Carries what an author changed in the generated part of an export over to the next one. What stands between two
 * statements that were generated side by side is an addition, and keeps its place. The title line is the author's until
 * the plan's changes. Any other change cannot be carried, and is only reported.
 */
final class AuthorsChanges {
    /** The generated part with the author's changes, and whether it has all of them. */
    record Merged(String text, boolean complete) {}

    /** What is never generated, and so can be told from an edit right beside it. */
    private static final Pattern NEVER_GENERATED = Pattern.compile(
            "(?is)(Include (?!\\(-).* by |Release along with |The (story \\w+( \\w+)?|release number) is ).*");

    /** Volumes 2 and 3 have no rules of their own. */
    private static final Pattern RULE = Pattern.compile(
            "(?is)(After|Before|Instead of|Check|Carry out|Report|Every turn|When|Rule for|A zone-\\w+ rule)\\b.*[:,].*");

    private static final String NAME = "[A-Za-z0-9-]+-(?:floor|room|zone|area|door|thing)";

    /** How release 0.1 began each statement that it made from the plan. Its exports have no fingerprints. */
    private static final Pattern FROM_THE_PLAN = Pattern.compile("(?s)(?:"
            + String.join(
                    "|",
                    NAME + " is (?:an? |in |on |above |below |[a-z]+ of |titled\\.|lockable\\.)",
                    "The (?:printed name|spoken name|description|destination|territory|space-word|first-entry text"
                            + "|crossings-start|views-start|telling-rank|indefinite article|speech|shut side) of "
                            + NAME,
                    "Understand .* as " + NAME,
                    "Understand \"[^\"]*\\[(?:something|things)][^\"]*\" as ",
                    "(?:Book|Chapter) - ",
                    "Table of (?:Hidden Things|Crossings|Views|Goals|Failures)\n",
                    "The player is in |Goals-ordered is |The fire's origin is |Test (?:me|part\\d+) with ",
                    "To say (?:prologue|winning text|losing text|passage-\\d+|capital-[a-z-]+):")
            + ").*");

    private static final String VOLUME_2 = "\nVolume 2 - ";

    private static final String EDGE = "";
    private static final String TITLE = "title";

    private final String earlier;
    private final List<Statement> old;
    private final String generated;
    private final List<Statement> fresh;
    private final Map<String, Statement> freshByFingerprint = new HashMap<>();
    private final Set<String> known = new HashSet<>(Set.of(TITLE));
    private final Set<String> neighbours = new HashSet<>();
    private final StringBuilder merged = new StringBuilder();
    private int copied;

    private AuthorsChanges(String earlier, String generated) {
        this.earlier = earlier;
        this.old = new ArrayList<>(Statement.split(earlier));
        this.generated = generated;
        this.fresh = Statement.split(generated);
        fresh.forEach(statement -> freshByFingerprint.put(statement.fingerprint(), statement));
    }

    /**
     * A newly generated part, with the changes that were made to an earlier one and with its own fingerprints.
     *
     * @param earlier with line feeds alone; empty if there is none
     */
    static Merged carry(String earlier, String generated) {
        return merge(earlier, generated, AuthorsChanges::carryWithoutFingerprints);
    }

    /** The same for an extension. One that has lost its fingerprints may be anyone's work, and nothing is carried from it. */
    static Merged carryInExtension(String earlier, String generated) {
        return merge(earlier, generated, changes -> {});
    }

    private static Merged merge(String earlier, String generated, Consumer<AuthorsChanges> withoutFingerprints) {
        AuthorsChanges changes = new AuthorsChanges(earlier, generated);
        Optional<List<String>> listed = changes.takeFingerprints();
        boolean complete = listed.map(changes::carryByFingerprints).orElse(earlier.isBlank());
        if (listed.isEmpty()) {
            withoutFingerprints.accept(changes);
        }
        changes.copyUpTo(generated.length());
        return new Merged(changes.merged + Fingerprints.comment(changes.fresh), complete);
    }

    private Optional<List<String>> takeFingerprints() {
        for (Statement statement : old) {
            Optional<List<String>> listed = Fingerprints.in(statement);
            if (listed.isPresent()) {
                old.remove(statement);
                return listed;
            }
        }
        return Optional.empty();
    }

    private boolean carryByFingerprints(List<String> listed) {
        List<String> base = titled(listed);
        learn(base);
        String title = listed.get(0);
        String planned = fresh.get(0).fingerprint();
        Optional<Statement> own = takeTitle()
                .filter(line ->
                        !line.fingerprint().equals(title) && !line.fingerprint().equals(planned));
        boolean keepsTitle = own.isPresent() && planned.equals(title);
        boolean allAdded = carryAdditions(statement -> false, own.filter(line -> keepsTitle));
        return allAdded
                && (own.isEmpty() || keepsTitle)
                && fingerprints(old).filter(known::contains).toList().equals(base);
    }

    /** An edit cannot be told from what the plan or the writers have changed since, so such a merge never counts as complete. */
    private void carryWithoutFingerprints() {
        takeTitle();
        // These are of the statements that were the same in every export of release 0.1.
        List<String> released = Fingerprints.split(Resources.text("inform/release-0.1.fingerprints"));
        learn(Stream.concat(Stream.of(TITLE), released.stream()).toList());
        int building = earlier.indexOf(VOLUME_2);
        Set<String> fixed = Set.copyOf(released);
        // A later source may have lost its fingerprints too, but it has none of the statements that only release 0.1
        // wrote.
        boolean isReleased =
                fingerprints(old).anyMatch(each -> fixed.contains(each) && !freshByFingerprint.containsKey(each));
        Predicate<Statement> fromThePlan =
                statement -> statement.start() > building && (!isReleased || isFromThePlan(statement));
        if (isReleased) {
            learnStretches(fixed, fromThePlan);
        }
        learn(titled(fingerprints(fresh).toList()));
        carryAdditions(fromThePlan, Optional.empty());
    }

    /**
     * Notes as generated what release 0.1 made from the plan. Between two of its fixed statements with none missing, all else is the
     * author's.
     */
    private void learnStretches(Set<String> fixed, Predicate<Statement> fromThePlan) {
        List<String> stretch = new ArrayList<>(List.of(TITLE));
        for (int i = 0; i <= old.size(); i++) {
            String here = i == old.size() ? EDGE : old.get(i).fingerprint();
            if (i == old.size() || fixed.contains(here)) {
                stretch.add(here);
                if (neighbours.contains(stretch.get(0) + " " + here)) {
                    for (int j = 1; j < stretch.size(); j++) {
                        neighbours.add(stretch.get(j - 1) + " " + stretch.get(j));
                    }
                }
                stretch = new ArrayList<>(List.of(here));
            } else if (fromThePlan.test(old.get(i))) {
                known.add(here);
                stretch.add(here);
            }
        }
    }

    private static boolean isFromThePlan(Statement statement) {
        return FROM_THE_PLAN.matcher(statement.text()).matches();
    }

    private static Stream<String> fingerprints(List<Statement> statements) {
        return statements.stream().map(Statement::fingerprint);
    }

    private static List<String> titled(List<String> fingerprints) {
        return Stream.concat(Stream.of(TITLE), fingerprints.stream().skip(1)).toList();
    }

    /** Notes some statements as generated, and in that order. */
    private void learn(List<String> fingerprints) {
        known.addAll(fingerprints);
        String before = EDGE;
        for (String fingerprint : fingerprints) {
            neighbours.add(before + " " + fingerprint);
            before = fingerprint;
        }
        neighbours.add(before + " " + EDGE);
    }

    /** The earlier title line, which from now on counts as generated whatever it says. */
    private Optional<Statement> takeTitle() {
        int at = IntStream.range(0, old.size())
                .filter(i -> !old.get(i).text().startsWith("["))
                .findFirst()
                .orElse(-1);
        if (at < 0 || !old.get(at).isTitle()) {
            return Optional.empty();
        }
        Statement title = old.get(at);
        old.set(at, new Statement(title.start(), title.text(), TITLE));
        return Optional.of(title);
    }

    /**
     * Puts each addition before the next statement that is still generated, so that what it speaks of comes first.
     *
     * @return whether all that is not known to be generated was carried
     */
    private boolean carryAdditions(Predicate<Statement> doubtful, Optional<Statement> title) {
        boolean all = true;
        String before = EDGE;
        List<Statement> between = new ArrayList<>();
        List<Statement> waiting = new ArrayList<>();
        for (int i = 0; i <= old.size(); i++) {
            String here = i == old.size() ? EDGE : old.get(i).fingerprint();
            if (i < old.size() && !known.contains(here)) {
                between.add(old.get(i));
                continue;
            }
            boolean added = neighbours.contains(before + " " + here);
            List<Statement> carried = between.stream()
                    .filter(statement -> (added && !doubtful.test(statement)) || isNeverGenerated(statement))
                    .toList();
            all &= carried.size() == between.size();
            waiting.addAll(carried);
            between.clear();
            Statement next = here.equals(TITLE) ? fresh.get(0) : freshByFingerprint.get(here);
            if (!waiting.isEmpty() && (next != null || i == old.size())) {
                insert(waiting, next == null ? generated.length() : next.start());
                waiting.clear();
            }
            if (here.equals(TITLE) && title.isPresent()) {
                merged.append(title.get().text());
                copied = fresh.get(0).end();
            }
            before = here;
        }
        return all;
    }

    private boolean isNeverGenerated(Statement statement) {
        return NEVER_GENERATED.matcher(statement.text()).matches()
                || (RULE.matcher(statement.text()).matches()
                        && earlier.lastIndexOf(VOLUME_2, statement.start()) >= 0
                        && earlier.indexOf("\nVolume 4 - ", statement.start()) >= 0);
    }

    /** Inserts statements as a paragraph of their own, spaced among themselves as the author had them. */
    private void insert(List<Statement> statements, int at) {
        copyUpTo(at);
        if (!merged.isEmpty() && merged.indexOf("\n\n", merged.length() - 2) < 0) {
            merged.append('\n');
        }
        for (int i = 0; i < statements.size(); i++) {
            Statement statement = statements.get(i);
            String gap = i + 1 < statements.size()
                    ? earlier.substring(statement.end(), statements.get(i + 1).start())
                    : "\n\n";
            merged.append(statement.text()).append(gap.isBlank() ? gap : "\n\n");
        }
    }

    private void copyUpTo(int end) {
        merged.append(generated, copied, Math.max(copied, end));
        copied = Math.max(copied, end);
    }
}
