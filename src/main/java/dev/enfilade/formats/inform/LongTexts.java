package dev.enfilade.formats.inform;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Inform refuses a quoted text of more than a few thousand characters, so a long one is said in passages. */
final class LongTexts {
    private static final int LONGEST = 2000;
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"");
    private static final Pattern UNIT = Pattern.compile("\\[[^]]*]|.");
    private static final Pattern BRANCH = Pattern.compile("\\[(if |otherwise|end if).*");

    private final List<String> passages = new ArrayList<>();

    /** Some source with its long texts cut up, and their passages after it. Passages are numbered on from any earlier source. */
    String cut(String source) {
        int first = passages.size();
        StringBuilder out = new StringBuilder(source.length());
        source.lines()
                .forEach(line -> out.append(
                                line.length() > LONGEST && !line.startsWith("Test ") ? shortened(line) : line)
                        .append('\n'));
        for (int i = first; i < passages.size(); i++) {
            out.append("To say passage-" + (i + 1) + ": say \"" + passages.get(i) + "[no line break]\".\n\n");
        }
        return out.toString();
    }

    private String shortened(String line) {
        return QUOTED.matcher(line)
                .replaceAll(text -> Matcher.quoteReplacement(
                        text.group().length() > LONGEST ? '"' + inPassages(text.group(1)) + '"' : text.group()));
    }

    private String inPassages(String text) {
        StringBuilder out = new StringBuilder();
        StringBuilder run = new StringBuilder();
        for (Matcher unit = UNIT.matcher(text); unit.find(); ) {
            boolean branch = BRANCH.matcher(unit.group()).matches();
            if (branch || run.length() >= LONGEST) {
                out.append(passage(run));
            }
            (branch ? out : run).append(unit.group());
        }
        return out + passage(run);
    }

    private String passage(StringBuilder run) {
        passages.add(run.toString());
        run.setLength(0);
        return "[passage-" + passages.size() + "]";
    }
}
