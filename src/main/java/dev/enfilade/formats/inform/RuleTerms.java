package dev.enfilade.formats.inform;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryCondition;
import dev.enfilade.game.story.StoryEffect;
import dev.enfilade.plan.rules.Effect;
import java.util.List;

/** Puts the conditions and the effects of the story's rules into Inform, with the phrases of {@code ruling.ni}. */
record RuleTerms(Story story, SourceNames names) {
    String flag(String flag) {
        return names.give("flag", flag, flag);
    }

    String condition(StoryCondition condition) {
        boolean not = condition.negated();
        String id = condition.subject();
        String is = not ? " is not " : " is ";
        return switch (condition.kind()) {
            case HELD -> "the player " + (not ? "does not have " : "has ") + names.ofObject(id);
            case WORN -> "the player " + (not ? "does not wear " : "wears ") + names.ofObject(id);
            case PLACED -> negated(not, names.ofObject(id) + " lies at " + names.of(requireNonNull(condition.place())));
            case OPEN -> names.ofObject(id) + is + "open";
            case LOCKED -> names.ofObject(id) + is + "locked";
            case ON -> names.ofObject(id) + is + "switched on";
            case REVEALED -> names.ofObject(id) + (not ? " is yet-unfound" : " is now-found");
            case FLAG -> flag(id) + " is " + !not;
            case PLAYER_IN -> negated(not, "the location lies within " + names.of(requireNonNull(condition.place())));
        };
    }

    private static String negated(boolean not, String condition) {
        return not ? "not (" + condition + ")" : condition;
    }

    /** The phrases that carry out an effect of the rule with an event. */
    List<String> effect(StoryEffect effect, String event) {
        String id = effect.subject();
        String object = story.object(id).map(names::of).orElse("");
        boolean door = story.doors().containsKey(id);
        String phrase = switch (effect.kind()) {
            case SAY -> "say \"" + InformText.escaped(id) + "[line break]\"";
            case OPEN -> "swing " + object + " open";
            case CLOSE -> "swing " + object + " shut";
            case LOCK -> "lock " + object + " fast";
            case UNLOCK -> "release the lock of " + object;
            case REVEAL -> "bring " + object + " to light" + (door ? "" : " in " + destination(effect));
            case REMOVE -> door ? "make " + object + " secret again" : "do away with " + object;
            case MOVE -> "shift " + object + " over to " + destination(effect);
            case GIVE -> "hand " + object + " to the player";
            case SWITCH_ON -> "make " + object + " go on";
            case SWITCH_OFF -> "make " + object + " go off";
            case LIGHT -> "light " + names.of("room", id) + " throughout";
            case DARKEN -> "darken " + names.of("room", id) + " throughout";
            case MOVE_PLAYER -> "whisk the player to " + destination(effect);
            case SET_FLAG -> "now " + flag(id) + " is true";
            case CLEAR_FLAG -> "now " + flag(id) + " is false";
            case SCORE -> "award " + effect.points() + " for " + event;
            case WIN -> "end the story finally saying " + InformText.quoted(id);
            case LOSE -> "end the story saying " + InformText.quoted(id);
        };
        return effect.endsTheStory()
                ? List.of(effect.kind() == Effect.Kind.WIN ? "say winning text" : "say losing text", phrase)
                : List.of(phrase);
    }

    private String destination(StoryEffect effect) {
        return names.of(story.things().containsKey(effect.destination()) ? "thing" : "area", effect.destination());
    }
}
