package dev.enfilade.people.conversation;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a sentence that asks in so many words for a room to have a new name. No other sentence replaces a name. */
final class Renaming {
    private static final String ROOM =
            "(?>(?:this|that|these|the selected|the current|the|selected) (?:rooms?|spaces?|place|one)\\b"
                    + "|this|that|these|it|them|room)";
    private static final String NAME_OF_ROOM = "(?:its name|" + ROOM + "['’]s name|the name(?: of " + ROOM + ")?)";
    private static final String COURTESY = "(?:(?:please|ok|okay|now|actually|let['’]?s|(?:can|could|would) you),? )*";

    /** These leave no doubt that a name follows. */
    private static final Pattern EXPLICIT = Pattern.compile("(?i)" + COURTESY + "(?:(?:re)?name(?: " + ROOM
            + ")? (?:to|as)|(?:change|set) " + NAME_OF_ROOM + " to) (.+)");

    /** After these, "name it later" or "this is called progress" gives no name. */
    private static final Pattern LOOSE = Pattern.compile("(?i)" + COURTESY + "(?:(?:(?:re)?name|call) (" + ROOM + ")|"
            + ROOM + " (?:is|should be|will be)(?: now)? (?:called|named|renamed(?: to)?)) (.+)");

    private static final Pattern QUOTED = Pattern.compile("[\"“'‘](.*\\S.*)[\"”'’]");
    private static final Pattern CLOSING =
            Pattern.compile("(?:,? (?:please|thanks|thank you|instead|for now|from now on))*[.!]*$");

    /** Words in small letters that make the rest a condition, a second request or a wish for a name, and not one. */
    private static final Pattern NO_NAME = Pattern.compile(
            "\\b(?:if|unless|when|once|but|or|so|because|then|not|later|tomorrow|something|anything|whatever|what|after|like"
                    + "|match|and (?:add|put|remove|delete|make|furnish))\\b|[,;:!]\\s|\\?|\\s[-–—]\\s|—|\\w{4}\\.\\s");

    private Renaming() {}

    /** The name that a sentence asks for. */
    static Optional<String> read(String sentence, PhraseParser phrases) {
        String words = CLOSING.matcher(sentence.strip().replaceAll("\\s+", " ")).replaceFirst("");
        Matcher explicit = EXPLICIT.matcher(words);
        if (explicit.matches()) {
            return quoted(explicit.group(1)).or(() -> bare(explicit.group(1)));
        }
        Matcher loose = LOOSE.matcher(words);
        if (!loose.matches()) {
            return Optional.empty();
        }
        // "Rename this Chair to Stool" is about something else, and "call it an office" gives a label.
        boolean labels = words.matches("(?i)" + COURTESY + "call .*");
        return quoted(loose.group(2))
                .or(() -> bare(loose.group(2))
                        .filter(name -> !name.matches("(?i)an? .*|.* (to|as) .*"))
                        .filter(name -> name.matches("(the )?[\\p{Lu}\\p{Lo}\\d].*")
                                || (!labels
                                        && phrases.label(SentenceParser.plain(name))
                                                .isPresent()))
                        .map(name -> name.replaceFirst("^the ", "")));
    }

    private static Optional<String> quoted(String words) {
        Matcher quoted = QUOTED.matcher(words);
        return quoted.matches() && !quoted.group(1).matches(".*[\"“”].*")
                ? Optional.of(quoted.group(1).strip())
                : Optional.empty();
    }

    private static Optional<String> bare(String words) {
        return Optional.of(words).filter(name -> !NO_NAME.matcher(name).find() && !name.matches("[\"“].*"));
    }
}
