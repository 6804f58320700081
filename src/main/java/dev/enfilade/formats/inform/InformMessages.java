package dev.enfilade.formats.inform;

import dev.enfilade.game.language.Wording;
import dev.enfilade.text.Resources;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Puts the story's messages into the templates, where {@code <<key>>} stands for one. */
final class InformMessages {
    private static final Pattern MESSAGE =
            Pattern.compile("<<([a-z.-]+)>>(?=(\\[otherwise|\\[end if|\\[sentence-end)?)");

    private final Wording wording;
    private final Set<String> capitalised = new TreeSet<>();

    InformMessages(Wording wording) {
        this.wording = wording;
    }

    /** A template's text, by its name. */
    String fill(String template) {
        return MESSAGE.matcher(Resources.text("inform/" + template + ".ni").strip())
                .replaceAll(match -> {
                    String text = text(match.group(1));
                    // Inform breaks the line after a sentence that ends a branch.
                    return Matcher.quoteReplacement(
                            match.group(2) != null && text.matches(".*[.!?](\\[quotation mark])?")
                                    ? text + "[no line break]"
                                    : text);
                });
    }

    /** The phrases for the blanks that have so far been filled with a capital. */
    String capitals() {
        return capitalised.stream()
                .map(blank -> "To say capital-" + blank + ": say capitalised \"[" + substitution(blank) + "]\".")
                .collect(Collectors.joining("\n"));
    }

    /** A message as it stands between Inform's quotation marks. */
    String text(String key) {
        StringBuilder text = new StringBuilder();
        for (Wording.Part part : wording.parts(key)) {
            if (part.capital()) {
                capitalised.add(part.text());
                text.append("[capital-").append(part.text()).append(']');
            } else {
                text.append(part.blank() ? "[" + substitution(part.text()) + "]" : InformText.escaped(part.text()));
            }
        }
        return text.toString();
    }

    /** What the templates call each blank. */
    private static String substitution(String blank) {
        return switch (blank) {
            case "thing" -> "definite topical thing";
            case "a-thing" -> "a topical thing";
            case "other" -> "definite topical other";
            case "name" -> "topical namee";
            case "room" -> "topical name";
            case "through" -> "topical barrier";
            case "is" -> "topical copula";
            case "text", "step", "verb" -> "topical text";
            case "way", "barrier", "side", "move", "hand", "direction", "destination", "list", "count", "several" ->
                "topical " + blank;
            case "space" -> "space-word of the location";
            case "turn" -> "minutes passed";
            case "limit" -> "time limit";
            case "score" -> "points scored";
            case "total" -> "points at stake";
            default -> throw new IllegalArgumentException("no Inform text for {" + blank + "}");
        };
    }
}
