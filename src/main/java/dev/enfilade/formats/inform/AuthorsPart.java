package dev.enfilade.formats.inform;

import static dev.enfilade.plan.settings.InformCode.fingerprintOf;

import dev.enfilade.plan.settings.InformCode;
import java.util.regex.Pattern;

/**
 * The author's part of an exported source, from its marked line down. The plan holds that text too, and either may be edited. So an
 * export leaves a stamp of the plan's text above the line, and a side has changed if it no longer matches the stamp, or the text that
 * the plan has since taken from the file. The plan's text takes the place of the file's only if it descends from that, or if the author
 * has chosen so.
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
            Pattern.compile("(?m)^" + Pattern.quote(STAMP_OPENING) + "(\\p{XDigit}+)-(\\p{XDigit}+)]\\s*");
    private static final String INVITATION = "[Write on from here";
    private static final Pattern ONLY_INVITATION = Pattern.compile(Pattern.quote(INVITATION) + "[^]\n]*]\\s*");

    /**
     * The plan's code at an export.
     *
     * @param occasion tells this export from one of the same text before the plan was last settled against the file
     */
    private record Stamp(String occasion, String fingerprint) {
        static final Stamp NONE = of(InformCode.NONE);

        static Stamp of(InformCode code) {
            return new Stamp(fingerprintOf(code.seen()), fingerprintOf(code.text()));
        }

        String key() {
            return occasion + "-" + fingerprint;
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
                .map(found -> new Stamp(found.group(1), found.group(2)))
                .orElse(Stamp.NONE);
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
        } else if (text.isBlank() && stamp.fingerprint.equals(Stamp.NONE.fingerprint)) {
            return Newer.PLAN;
        } else if (code.text().isBlank()
                && code.ancestors().isEmpty()
                && code.seen().isEmpty()) {
            return Newer.SOURCE;
        }
        boolean seen = code.seen().startsWith(stamp.key() + " ");
        String base = baseFor(code);
        if (fingerprintOf(text).equals(base)) {
            // A plan that never held this text is another copy, or was closed without being saved.
            return seen || code.descendsFrom(text) ? Newer.PLAN : Newer.BOTH;
        }
        return fingerprintOf(code.text()).equals(base) ? Newer.SOURCE : Newer.BOTH;
    }

    /** The fingerprint of this part as the plan last wrote it or saw it. */
    private String baseFor(InformCode code) {
        String prefix = stamp.key() + " ";
        return code.seen().startsWith(prefix) ? code.seen().substring(prefix.length()) : stamp.fingerprint;
    }

    public boolean beganFromBaseOf(InformCode code) {
        return fingerprintOf(code.base()).equals(baseFor(code));
    }

    /** The plan's code with this part's text. */
    public InformCode takenInto(InformCode code) {
        return absorbedAs(text, code);
    }

    /** The plan's code with the changes of both sides. Unless both are known to have begun from its base, nothing counts as deleted. */
    public InformCode mergedInto(InformCode code) {
        String plans = InformSource.withLineFeeds(code.text());
        return absorbedAs(
                beganFromBaseOf(code)
                        ? Paragraphs.merge(InformSource.withLineFeeds(code.base()), plans, text)
                        : Paragraphs.merge(plans, text),
                code);
    }

    private InformCode absorbedAs(String result, InformCode code) {
        return setAsideFor(code.revised(result).withAncestor(text).withBase(text));
    }

    /** The plan's code, marked so that the next export puts it in this part's place. */
    public InformCode setAsideFor(InformCode code) {
        return code.withSeen(stamp.key() + " " + fingerprintOf(text));
    }

    /** Whether the next export replaces a text that the plan never held. */
    boolean isLostTo(InformCode code) {
        return compare(code) == Newer.PLAN && !text.isBlank() && !code.descendsFrom(text);
    }

    /**
     * The end of the next export: the stamp, the marked line and the newer text. If both have changed, the file's stays as it is.
     *
     * @param room the source name of a room, for an example where there is no text yet
     */
    String next(InformCode code, String lineEnd, String room) {
        Newer newer = compare(code);
        Stamp now = newer == Newer.BOTH ? stamp : Stamp.of(code);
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
