package dev.enfilade.game.narration;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.GoalTarget;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryEffect;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.rules.Argument;
import dev.enfilade.plan.rules.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns the effects of a plan's rule into the story's. One of the designer's may become several that each do one thing. */
record EffectResolver(RuleResolver rules) {
    /**
     * The effects in order, but with any ending last.
     *
     * @param instead whether they are all that the player is told, and so must say something
     */
    List<StoryEffect> effects(List<Effect> written, boolean instead) throws FlawException {
        List<StoryEffect> effects = new ArrayList<>();
        for (Effect effect : written) {
            effects.addAll(resolved(effect));
        }
        if (effects.isEmpty()) {
            throw new FlawException("it does nothing yet");
        }
        if (instead
                && effects.stream().noneMatch(effect -> effect.kind() == Effect.Kind.SAY || effect.endsTheStory())) {
            effects.add(0, StoryEffect.of(Effect.Kind.SAY, remark(written)));
        }
        return Stream.concat(
                        effects.stream().filter(effect -> !effect.endsTheStory()),
                        effects.stream().filter(StoryEffect::endsTheStory).limit(1))
                .toList();
    }

    private String remark(List<Effect> effects) throws FlawException {
        Wording wording = rules.story().wording();
        Map<Effect.Kind, String> keys = Map.of(
                Effect.Kind.OPEN, "rule.opened", Effect.Kind.REVEAL, "rule.revealed", Effect.Kind.GIVE, "rule.given");
        for (Effect effect : effects) {
            String key = keys.get(effect.kind());
            if (key != null) {
                StoryObject object = rules.object(effect.thing());
                // An unnamed door is called after its rooms, and one of those may be the secret.
                boolean secret = object instanceof StoryDoor door && door.secret() && !door.named();
                return secret
                        ? wording.say("rule.secret")
                        : wording.say(
                                key,
                                Map.of(
                                        "thing",
                                        rules.name(object),
                                        "is",
                                        object.noun().is()));
            }
        }
        return wording.say("rule.done");
    }

    private List<StoryEffect> resolved(Effect effect) throws FlawException {
        Effect.Kind kind = effect.kind();
        return switch (kind) {
            case SAY ->
                effect.text().isBlank()
                        ? List.of()
                        : List.of(StoryEffect.of(kind, effect.text().strip()));
            case WIN, LOSE ->
                List.of(StoryEffect.of(
                        kind,
                        effect.text().isBlank()
                                ? rules.story().wording().say(kind == Effect.Kind.WIN ? "quest.won" : "quest.lost")
                                : effect.text().strip()));
            case SET_FLAG, CLEAR_FLAG -> List.of(StoryEffect.of(kind, RuleResolver.flag(effect.text())));
            case SCORE -> effect.points() == 0 ? List.of() : List.of(new StoryEffect(kind, "", "", effect.points()));
            case LIGHT, DARKEN ->
                List.of(StoryEffect.of(
                        kind,
                        Optional.ofNullable(rules.place(effect.place()).roomId())
                                .orElseThrow(
                                        () -> new FlawException("it lights or darkens a place that is in no room"))));
            case MOVE_PLAYER ->
                List.of(new StoryEffect(kind, "", rules.place(effect.place()).id(), 0));
            case MOVE -> List.of(moving(effect));
            case OPEN -> opening(effect);
            case REVEAL -> revealing(rules.object(effect.thing(), Argument.SECRET));
            case REMOVE -> removing(rules.object(effect.thing()));
            case CLOSE, LOCK, UNLOCK, GIVE, SWITCH_ON, SWITCH_OFF -> {
                StoryObject object =
                        rules.object(effect.thing(), kind.arguments().get(0));
                // Stairs have no leaf, so to shut them is to lock them.
                yield onEachPart(object.isStairs() && kind == Effect.Kind.CLOSE ? Effect.Kind.LOCK : kind, object);
            }
        };
    }

    private List<StoryEffect> onEachPart(Effect.Kind kind, StoryObject object) {
        return rules.parts(object).stream()
                .map(part -> StoryEffect.of(kind, part.id()))
                .toList();
    }

    private StoryEffect moving(Effect effect) throws FlawException {
        StoryObject thing = rules.object(effect.thing(), Argument.THING);
        GoalTarget target = rules.target(effect.place(), Argument.PLACE_OR_HOLDER);
        boolean inHolder = target.extent() == GoalTarget.Extent.HOLDER;
        if (inHolder && (thing.id().equals(target.id()) || ((Thing) thing).isPerson())) {
            throw new FlawException(rules.name(thing) + " cannot be put in or on " + target.name());
        }
        return new StoryEffect(
                Effect.Kind.MOVE,
                thing.id(),
                inHolder ? target.requireId() : rules.place(effect.place()).id(),
                0);
    }

    private List<StoryEffect> opening(Effect effect) throws FlawException {
        StoryObject object = rules.object(effect.thing());
        boolean secret = object.canBe(Argument.SECRET);
        List<StoryEffect> effects = new ArrayList<>(secret ? revealing(object) : List.of());
        if (!secret || object.canOpen()) {
            effects.addAll(onEachPart(Effect.Kind.OPEN, rules.object(effect.thing(), Argument.OPENABLE)));
        }
        return effects;
    }

    private List<StoryEffect> revealing(StoryObject object) throws FlawException {
        if (!(object instanceof Thing thing)) {
            return Stream.concat(
                            onEachPart(Effect.Kind.REVEAL, object).stream(),
                            rules.disguises(object.id()).stream()
                                    .map(disguise -> StoryEffect.of(Effect.Kind.REMOVE, disguise.id())))
                    .toList();
        }
        Thing holder = rules.story().firstHolderOf(thing);
        String where = holder == null
                ? thing.home()
                : holder.holds() == LandmarkTraits.Holds.NOTHING ? holder.home() : holder.id();
        if (where == null) {
            throw new FlawException(rules.name(thing) + " would be revealed in no room");
        }
        return List.of(new StoryEffect(Effect.Kind.REVEAL, thing.id(), where, 0));
    }

    private List<StoryEffect> removing(StoryObject object) throws FlawException {
        if (object instanceof Thing) {
            return onEachPart(Effect.Kind.REMOVE, object);
        }
        return Stream.concat(
                        onEachPart(Effect.Kind.REMOVE, rules.object(object.id(), Argument.SECRET)).stream(),
                        rules.disguises(object.id()).stream()
                                .map(disguise -> new StoryEffect(
                                        Effect.Kind.MOVE, disguise.id(), requireNonNull(disguise.home()), 0)))
                .toList();
    }
}
