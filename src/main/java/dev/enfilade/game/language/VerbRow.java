package dev.enfilade.game.language;

import dev.enfilade.plan.settings.CustomVerb;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.RefusalException;
import dev.enfilade.text.Resources;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A verb that is only data: a row of {@code text/verbs.txt}, or one that the designer added. Unless a rule says otherwise,
 * it gives its usual reply or does what another verb does.
 *
 * @param phrases parted by bars
 * @param becomes the keyword of the verb that is done in its place to what it suits; empty if none is
 * @param informAction its action in Inform, with the slots of its phrases
 * @param newToInform whether the export has to declare that action
 * @param personReply told in place of the reply where its last object is a person; empty if there is none
 */
public record VerbRow(
        String keyword,
        String phrases,
        Suits suits,
        String becomes,
        String informAction,
        boolean newToInform,
        String reply,
        String personReply)
        implements Verb {
    static final List<VerbRow> STANDARD =
            Resources.dataLines("text/verbs.txt").map(VerbRow::read).toList();

    private static final String NEW = "new ";

    /** What a verb is meant for. */
    public enum Suits {
        ANYTHING,
        PERSON,
        SWITCH,
        /** A thing that gives light while it is switched on. */
        LIGHT,
        /** A door, stairs or a window. */
        WAY,
        /** The thing must be in hand. */
        HELD,
        /** The thing must be in hand, and is meant for a person. */
        GIFT,
        /** The verb is no part of the story, and takes no turn. */
        ASIDE
    }

    private static VerbRow read(String line) {
        List<String> cells = List.of(line.split(" ; ", -1));
        List<String> sort = List.of(cells.get(2).split(" > ", -1));
        boolean isNew = cells.get(3).startsWith(NEW);
        return new VerbRow(
                cells.get(0),
                cells.get(1),
                Keyword.parse(Suits.class, sort.get(0)).orElseThrow(),
                sort.size() > 1 ? sort.get(1) : "",
                cells.get(3).substring(isNew ? NEW.length() : 0),
                isNew,
                cells.get(4),
                cells.size() > 5 ? cells.get(5) : "");
    }

    /** The rows for those of a designer's verbs that have no {@link #fault}. */
    static List<VerbRow> of(List<CustomVerb> verbs) {
        return verbs.stream()
                .filter(verb -> fault(verb, verbs).isEmpty())
                .map(VerbRow::of)
                .toList();
    }

    private static VerbRow of(CustomVerb verb) {
        Phrase first = Phrase.of(Action.WAIT, Grammar.split(verb.phrases()).get(0));
        String slots = first.first() == Phrase.Slot.NONE
                ? ""
                : switch (first.second()) {
                    case OTHER -> " {thing} with {other}";
                    case PLACE -> " {thing} about {topic}";
                    default -> " {thing}";
                };
        return new VerbRow(
                verb.keyword(),
                verb.phrases(),
                Suits.ANYTHING,
                "",
                "verb-" + verb.keyword() + slots,
                true,
                verb.reply().isBlank() ? "Nothing happens." : verb.reply().strip(),
                "");
    }

    /** Why one of a designer's verbs cannot be in the game; empty if it can. */
    public static Optional<String> fault(CustomVerb verb, List<CustomVerb> all) {
        if (!verb.keyword().matches("[a-z][a-z0-9-]{0,30}")) {
            return Optional.of(
                    "its keyword must be one word of small letters, which may have figures and hyphens in it");
        }
        if (Grammar.STANDARD.verb(verb.keyword()).isPresent()
                || all.stream()
                                .filter(other -> other.keyword().equals(verb.keyword()))
                                .count()
                        > 1) {
            return Optional.of("another verb has the keyword “" + verb.keyword() + "”");
        }
        try {
            List<String> texts = Grammar.split(verb.phrases());
            if (texts.isEmpty()) {
                return Optional.of("it needs a phrase, such as “polish {thing}”");
            }
            Phrase first = Phrase.of(Action.WAIT, texts.get(0));
            if (!Set.of(Phrase.Slot.NONE, Phrase.Slot.THING).contains(first.first())
                    || !Set.of(Phrase.Slot.NONE, Phrase.Slot.OTHER, Phrase.Slot.PLACE)
                            .contains(first.second())) {
                return Optional.of("a phrase may have {thing}, and after that {other} or {topic}");
            }
            texts.forEach(text -> Phrase.like(first, text));
            return Wording.unfilled(verb.reply(), blanks(first));
        } catch (RefusalException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    /** The blanks that the reply to a phrase is given fillings for. */
    static List<String> blanks(Phrase phrase) {
        return phrase.first() == Phrase.Slot.NONE
                ? List.of()
                : phrase.second() == Phrase.Slot.OTHER ? List.of("thing", "is", "other") : List.of("thing", "is");
    }

    @Override
    public boolean takesRules() {
        return suits != Suits.ASIDE;
    }

    public boolean needsHolding() {
        return suits == Suits.HELD || suits == Suits.GIFT;
    }

    /** The key of its reply in the wording. */
    public String replyKey(boolean toPerson) {
        return "reply." + keyword + (toPerson && !personReply.isEmpty() ? ".person" : "");
    }

    /** Its replies, by their keys in the wording. */
    Map<String, String> replies() {
        return personReply.isEmpty()
                ? Map.of(replyKey(false), reply)
                : Map.of(replyKey(false), reply, replyKey(true), personReply);
    }
}
