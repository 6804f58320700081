package dev.enfilade.formats.inform;

import dev.enfilade.plan.settings.InformCode;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/**
 * The author's part of an exported source, from its marked line down. The plan holds that text too, and either may be edited. So an
 * export leaves a stamp of the plan's text above the line, and a side has changed if it no longer matches the stamp, or the text that
 * the plan has since taken from the file.
 */
public final class AuthorsPart {
    /** Which side has changes that the other lacks. */
    public enum Newer {
        NEITHER,
        PLAN,
        SOURCE,
        BOTH
    }

    private static final String STAMP_OPENING = "[Your part, as the plan last had it: ";
    private static final Pattern STAMP =
            Pattern.compile("(?m)^" + Pattern.quote(STAMP_OPENING) + "(\\d{1,9})-(\\p{XDigit}+)]\\s*");
    private static final String INVITATION = "[Write on from here";
    private static final Pattern ONLY_INVITATION = Pattern.compile(Pattern.quote(INVITATION) + "[^]\n]*]\\s*");

    /** The revision and the fingerprint of the plan's text at an export. */
    private record Stamp(int revision, String fingerprint) {
        static final Stamp NONE = new Stamp(0, fingerprintOf(""));

        String key() {
            return revision + "-" + fingerprint;
        }
    }

    private final String fromMark;
    private final String text;
    private final Stamp stamp;

    public AuthorsPart(InformSource source) {
        fromMark = source.fromMark();
        String below = InformSource.withLineFeeds(fromMark).replaceFirst("\\A.*\n*", "");
        text = ONLY_INVITATION.matcher(below).matches() ? "" : below;
        stamp = STAMP.matcher(source.aboveMark())
                .results()
                .findFirst()
                .map(found -> new Stamp(Integer.parseInt(found.group(1)), found.group(2)))
                .orElse(Stamp.NONE);
    }

    private static String fingerprintOf(String text) {
        CRC32 sum = new CRC32();
        sum.update(InformSource.withLineFeeds(text).strip().getBytes(StandardCharsets.UTF_8));
        return Long.toHexString(sum.getValue());
    }

    /** A generated part without the stamp, which is neither generated from the plan nor the author's. */
    static String unstamped(String aboveMark) {
        return STAMP.matcher(aboveMark).replaceAll("");
    }

    /** What the author has written under the marked line, with line feeds alone. */
    public String text() {
        return text;
    }

    public Newer compare(InformCode code) {
        if (text.strip().equals(InformSource.withLineFeeds(code.text()).strip())) {
            return Newer.NEITHER;
        } else if (text.isBlank() && stamp.equals(Stamp.NONE)) {
            return Newer.PLAN;
        } else if (code.text().isEmpty() && code.revision() == 0) {
            return Newer.SOURCE;
        }
        String prefix = stamp.key() + " ";
        boolean seen = code.seen().startsWith(prefix);
        String base = seen ? code.seen().substring(prefix.length()) : stamp.fingerprint;
        if (fingerprintOf(text).equals(base)) {
            // A plan that is no later than the export is an old copy, or was closed without being saved.
            return seen || code.revision() > stamp.revision ? Newer.PLAN : Newer.BOTH;
        }
        return fingerprintOf(code.text()).equals(base) ? Newer.SOURCE : Newer.BOTH;
    }

    /** The plan's code once it has been settled against this part, with a text that the next export will put in its place. */
    public InformCode settled(InformCode code, String chosen) {
        return code.withRevision(Math.max(code.revision(), stamp.revision))
                .revised(chosen)
                .withSeen(stamp.key() + " " + fingerprintOf(text));
    }

    /** Another text, followed by each statement of this part that it lacks. */
    public String addedTo(String other) {
        Set<String> present =
                Statement.split(other).stream().map(Statement::text).collect(Collectors.toSet());
        StringBuilder both = new StringBuilder(other.stripTrailing());
        int end = -1;
        for (Statement statement : Statement.split(text)) {
            if (present.contains(statement.text())) {
                end = -1;
            } else {
                both.append(end < 0 ? "\n\n" : text.substring(end, statement.start()))
                        .append(statement.text());
                end = statement.end();
            }
        }
        return both.toString().stripLeading() + "\n";
    }

    /**
     * The end of the next export: the stamp, the marked line and the newer text. If both have changed, the file's stays as it is.
     *
     * @param room the source name of a room, for an example where there is no text yet
     */
    String next(InformCode code, String lineEnd, String room) {
        Newer newer = compare(code);
        boolean hasCode = code.revision() > 0 || !code.text().isEmpty();
        Stamp now = hasCode && newer != Newer.BOTH ? new Stamp(code.revision(), fingerprintOf(code.text())) : stamp;
        String stamped = now.equals(Stamp.NONE) ? "" : STAMP_OPENING + now.key() + "]" + lineEnd + lineEnd;
        if (newer != Newer.PLAN && !fromMark.isEmpty()) {
            return stamped + fromMark;
        }
        String own = code.text().isBlank()
                ? INVITATION
                        + ": exporting again keeps all from the heading above. Each room is a region, so a rule can begin"
                        + " \"After going to " + room + "\".]"
                : InformSource.withLineFeeds(code.text()).stripTrailing();
        String heading = fromMark.lines().findFirst().orElse(InformWriter.MARK);
        return stamped + (heading + "\n\n" + own + "\n").replace("\n", lineEnd);
    }
}
