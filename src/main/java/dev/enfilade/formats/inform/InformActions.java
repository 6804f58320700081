package dev.enfilade.formats.inform;

import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Verb;
import dev.enfilade.game.language.VerbRow;
import java.util.Set;

/** Says which of Inform's actions each of the story's verbs is. */
final class InformActions {
    private InformActions() {}

    /** A verb's action with some objects and a topic in its slots: {@code giving the port to Finch}. */
    static String of(Verb verb, String thing, String other, String topic) {
        return pattern(verb).replace("{thing}", thing).replace("{other}", other).replace("{topic}", topic);
    }

    /** The name that a verb's action is declared and understood by: {@code giving it to}. */
    static String name(Verb verb) {
        return pattern(verb).replaceFirst(" (\\{\\w+}|the location)$", "").replace("{thing}", "it");
    }

    /** A verb's action as a value: {@code the giving it to action}. */
    static String value(Verb verb) {
        return "the " + name(verb) + " action";
    }

    /** Whether only the story's own reader knows how a verb is typed, and Inform's parser is not told. */
    static boolean hasNoGrammar(Verb verb) {
        return verb instanceof VerbRow
                || Set.of(Action.SWITCH_ON, Action.SWITCH_OFF, Action.FLICK, Action.LOOK_TOWARDS, Action.HINT)
                        .contains(verb);
    }

    private static String pattern(Verb verb) {
        if (verb instanceof VerbRow row) {
            return row.informAction();
        }
        return switch ((Action) verb) {
            case EXAMINE -> "examining {thing}";
            case SEARCH, LOOK_THROUGH -> "searching {thing}";
            case SEARCH_HERE -> "searching around";
            case READ -> "reading {thing}";
            case OPEN -> "opening {thing}";
            case CLOSE -> "closing {thing}";
            case UNLOCK -> "unlocking-unaided {thing}";
            case LOCK -> "locking-unaided {thing}";
            case UNLOCK_WITH -> "unlocking {thing} with {other}";
            case LOCK_WITH -> "locking {thing} with {other}";
            case TAKE -> "taking {thing}";
            case TAKE_FROM -> "removing {thing} from {other}";
            case PUT_IN -> "inserting {thing} into {other}";
            case PUT_ON -> "putting {thing} on {other}";
            case DROP -> "dropping {thing}";
            case WEAR -> "wearing {thing}";
            case REMOVE -> "taking off {thing}";
            case GO_THROUGH -> "passing through {thing}";
            case SIT -> "resting on {thing}";
            case TALK -> "talking to {thing}";
            case ASK -> "asking {thing} about {topic}";
            case SWITCH_ON -> "switching on {thing}";
            case SWITCH_OFF -> "switching off {thing}";
            case FLICK -> "flicking-over {thing}";
            case WAIT -> "waiting";
            default -> throw new IllegalArgumentException(verb + " has no action that a rule or a phrase can name");
        };
    }
}
