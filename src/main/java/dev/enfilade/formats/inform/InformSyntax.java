package dev.enfilade.formats.inform;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts Inform 7 source into the runs that an editor colours. It takes one pass, and any text will do. */
public final class InformSyntax {
    /** What a run of source is. */
    public enum Kind {
        CODE,
        HEADING,
        COMMENT,
        TEXT,
        /** Square brackets within a quoted text. */
        SUBSTITUTION,
        /** Inform 6, between {@code (-} and {@code -)}. */
        INCLUSION
    }

    /** A run, from its first character to just past its last. */
    public record Run(Kind kind, int start, int end) {}

    /** What has the form of a source name, in any case, as Inform reads it. */
    private static final Pattern NAME = Pattern.compile(
            "(?i)(?<![\\p{L}\\d-])[a-z\\d-]++(?<=-(?:floor|room|zone|area|door|thing|window|flag|event))(?!\\p{L})");

    private static final Pattern HEADING = Pattern.compile("(?i)(?:Volume|Book|Part|Chapter|Section) [^\n\"\\[]*");

    private final String source;
    private final List<Run> runs = new ArrayList<>();
    private int done;

    private InformSyntax(String source) {
        this.source = source;
    }

    /** Runs that cover the whole of a source, in order. */
    public static List<Run> runs(String source) {
        InformSyntax syntax = new InformSyntax(source);
        syntax.read();
        return syntax.runs;
    }

    /** The words of a source that have the form of a source name, outside its comments and its plain text. */
    public static List<MatchResult> names(String source) {
        Matcher matcher = NAME.matcher(source);
        List<MatchResult> names = new ArrayList<>();
        for (Run run : runs(source)) {
            if (run.kind == Kind.CODE || run.kind == Kind.SUBSTITUTION) {
                matcher.region(run.start, run.end).results().forEach(names::add);
            }
        }
        return names;
    }

    private void read() {
        Matcher heading = HEADING.matcher(source);
        for (int at = 0; at < source.length(); at = Math.max(at + 1, done)) {
            if (source.charAt(at) == '[') {
                add(Kind.COMMENT, at, endOfComment(at));
            } else if (source.charAt(at) == '"') {
                readText(at);
            } else if (source.startsWith("(-", at)) {
                add(Kind.INCLUSION, at, past("-)", at + 2, source.length()));
            } else if ((at == 0 || source.startsWith("\n\n", at - 2))
                    && heading.region(at, source.length()).lookingAt()) {
                add(Kind.HEADING, at, heading.end());
            }
        }
        add(Kind.CODE, done, source.length());
    }

    private int endOfComment(int start) {
        int depth = 0;
        for (int at = start; at < source.length(); at++) {
            depth += source.charAt(at) == '[' ? 1 : source.charAt(at) == ']' ? -1 : 0;
            if (depth == 0) {
                return at + 1;
            }
        }
        return source.length();
    }

    private void readText(int start) {
        int end = past("\"", start + 1, source.length());
        int from = start;
        for (int at = start; at < end; at = Math.max(at + 1, from)) {
            if (source.charAt(at) == '[') {
                add(Kind.TEXT, from, at);
                from = past("]", at, end);
                add(Kind.SUBSTITUTION, at, from);
            }
        }
        add(Kind.TEXT, from, end);
    }

    private int past(String closing, int from, int limit) {
        int at = source.indexOf(closing, from);
        return at < 0 ? limit : Math.min(limit, at + closing.length());
    }

    /** Adds a run, after whatever code lies before it. */
    private void add(Kind kind, int start, int end) {
        if (done < start) {
            runs.add(new Run(Kind.CODE, done, start));
        }
        if (start < end) {
            runs.add(new Run(kind, start, end));
        }
        done = end;
    }
}
