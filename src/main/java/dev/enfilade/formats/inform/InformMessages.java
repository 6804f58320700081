package dev.enfilade.formats.inform;

import dev.enfilade.story.Wording;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Puts the story's messages into the templates, where {@code <<key>>} stands for one. */
final class InformMessages {
    private static final Pattern MESSAGE = Pattern.compile("<<([a-z.-]+)>>");

    private final Wording wording;

    InformMessages(Wording wording) {
        this.wording = wording;
    }

    String fill(String template) {
        return MESSAGE.matcher(template).replaceAll(match -> Matcher.quoteReplacement(text(match.group(1))));
    }

    private String text(String key) {
        return wording.parts(key).stream()
                .map(part -> part.blank() ? substitution(part) : InformText.escaped(part.text()))
                .collect(Collectors.joining());
    }

    /** What the prelude calls each blank. */
    private static String substitution(Wording.Part blank) {
        return "["
                + switch (blank.text()) {
                    case "thing" -> blank.capital() ? "The topical thing" : "the topical thing";
                    case "a-thing" -> blank.capital() ? "A topical thing" : "a topical thing";
                    case "way" -> blank.capital() ? "capitalised way" : "plain way";
                    case "other" -> "the topical other";
                    case "room" -> "topical name";
                    case "barrier" -> "topical barrier";
                    case "side" -> "topical side";
                    case "is" -> "topical copula";
                    case "text" -> "inscription of the topical thing";
                    case "direction" -> "topical direction";
                    case "destination" -> "topical destination";
                    case "space" -> "space-word of the location";
                    case "list" -> "topical list";
                    case "goal" -> "goal name";
                    case "turn" -> "minutes passed";
                    case "limit" -> "time limit";
                    default -> throw new IllegalArgumentException("no Inform text for {" + blank.text() + "}");
                }
                + "]";
    }
}
