package dev.enfilade.formats.inform;

import dev.enfilade.plan.Direction;
import dev.enfilade.story.Action;
import dev.enfilade.story.Grammar;
import dev.enfilade.story.Side;
import dev.enfilade.story.Story;
import dev.enfilade.story.Wording;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The story's vocabulary as {@code Understand} lines. Inform's own verbs stay as they are. */
final class InformGrammar {
    /** The phrases that the Standard Rules already have. */
    private static final Set<String> STANDARD = Set.of(
            "{direction}",
            "go {direction}",
            "walk {direction}",
            "run {direction}",
            "look",
            "l",
            "examine {thing}",
            "x {thing}",
            "look at {thing}",
            "l at {thing}",
            "open {thing}",
            "close {thing}",
            "shut {thing}",
            "take {thing}",
            "get {thing}",
            "pick up {thing}",
            "pick {thing} up",
            "drop {thing}",
            "put down {thing}",
            "put {thing} down",
            "wear {thing}",
            "put on {thing}",
            "put {thing} on",
            "don {thing}",
            "take off {thing}",
            "take {thing} off",
            "remove {thing}",
            "doff {thing}",
            "inventory",
            "i",
            "inv",
            "take inventory",
            "wait",
            "z",
            "again",
            "g",
            "undo",
            "unlock {thing} with {other}",
            "open {thing} with {other}",
            "lock {thing} with {other}",
            "restart",
            "quit",
            "q");

    private InformGrammar() {}

    static String of(Story story) {
        StringBuilder out = new StringBuilder("Table of Sides\nside-number\tplain-text\tonward-text\n");
        for (Side side : Side.AS_TOLD) {
            String words = story.wording().side(side);
            out.append(side.number() + "\t" + InformText.quoted(words) + "\t"
                    + InformText.quoted(story.wording().onward(side)) + "\n");
        }
        out.append("\n");
        Grammar grammar = story.grammar();
        for (Action action : Action.values()) {
            String name = name(action);
            action.side()
                    .ifPresent(side ->
                            out.append(Wording.capitalised(name) + " is an action applying to nothing. Carry out "
                                    + name + ": try going the direction on side " + side.number() + ".\n"));
            List<String> phrases = grammar.phrases().stream()
                    .filter(phrase -> phrase.action() == action)
                    .map(Grammar.Phrase::text)
                    .filter(text -> !STANDARD.contains(text))
                    .map(text -> text.replace(Grammar.THING, "[something]")
                            .replace(Grammar.PLACE, "[text]")
                            .replace(Grammar.DIRECTION, "[direction]"))
                    .toList();
            if (!phrases.isEmpty()) {
                out.append(understand(phrases, name) + "\n\n");
            }
        }
        out.append(journeys(grammar));
        for (Direction direction : Direction.COMPASS) {

            out.append(understand(
                            grammar.wordsFor(direction),
                            "a door when the way through the item described is " + direction.word())
                    + "\n");
        }
        for (Side side : Side.values()) {
            if (!grammar.wordsFor(side).isEmpty()) {
                out.append(understand(
                                grammar.wordsFor(side),
                                "a door when the side of the way through the item described is " + side.number())
                        + "\n");
            }
        }
        return out.toString();
    }

    /** Inform would take "go to Hall" for entering the door to Hall, so the command is given a verb of its own first. */
    private static String journeys(Grammar grammar) {
        List<String> openings = grammar.phrases().stream()
                .filter(phrase -> phrase.action() == Action.GO_TO)
                .map(phrase -> phrase.text().replace(Grammar.PLACE, ""))
                .toList();
        return "Understand \"journey-to [text]\" as journeying to.\n\nAfter reading a command when the player's command includes \"to\":\n\tlet T be the substituted form of \"[the player's command]\";\n\treplace the regular expression \"^("
                + String.join("|", openings)
                + ")\" in T with \"journey-to \", case insensitively;\n\tchange the text of the player's command to T.\n\n";
    }

    static String understand(List<String> phrases, String meaning) {
        return "Understand "
                + phrases.stream().map(phrase -> '"' + phrase + '"').collect(Collectors.joining(" or ")) + " as "
                + meaning + ".";
    }

    private static String name(Action action) {
        return switch (action) {
            case GO -> "going";
            case GO_TO -> "journeying to";
            case DIRECTIONS -> "asking the way to";
            case FACE -> "turning to face";
            case FACE_LEFT -> "facing-left";
            case FACE_RIGHT -> "facing-right";
            case FACE_BACK -> "facing-back";
            case UNLOCK -> "unlocking-unaided";
            case LOCK -> "locking-unaided";
            case UNLOCK_WITH -> "unlocking it with";
            case LOCK_WITH -> "locking it with";
            case EXITS -> "listing the exits";
            case AGAIN, UNDO -> "";
            case LOOK -> "looking";
            case EXAMINE -> "examining";
            case READ -> "reading";
            case OPEN -> "opening";
            case CLOSE -> "closing";
            case WEAR -> "wearing";
            case REMOVE -> "taking off";
            case TAKE -> "taking";
            case DROP -> "dropping";
            case INVENTORY -> "taking inventory";
            case WAIT -> "waiting";
            case HELP -> "asking for help";
            case RESTART -> "restarting the game";
            case QUIT -> "quitting the game";
            default -> "stepping-" + action.side().orElseThrow().keyword();
        };
    }
}
