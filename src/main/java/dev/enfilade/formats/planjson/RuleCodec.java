package dev.enfilade.formats.planjson;

import static dev.enfilade.formats.planjson.JsonType.BOOLEAN;
import static dev.enfilade.formats.planjson.JsonType.INTEGER;
import static dev.enfilade.formats.planjson.JsonType.TEXT;
import static dev.enfilade.formats.planjson.JsonType.keyword;

import dev.enfilade.plan.Rule;
import dev.enfilade.plan.rules.Condition;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;

/** Writes and reads the game's rules. */
final class RuleCodec extends UnplacedCodec<Rule> {
    private static final JsonType<Trigger> TRIGGER = JsonFields.withDefaults(Trigger.doing(null))
            .required("kind", keyword(Trigger.Kind.class), Trigger::kind, Trigger::withKind)
            .optional("verbs", TEXT.list(), Trigger::verbs, Trigger::withVerbs)
            .reference("thing", Trigger::thing, Trigger::withThing)
            .reference("other", Trigger::other, Trigger::withOther)
            .optional("topics", TEXT.list(), Trigger::topics, Trigger::withTopics)
            .optional("place", LocationJson.SPOT, Trigger::place, Trigger::withPlace)
            .optional("turns", INTEGER, Trigger::turns, Trigger::withTurns)
            .asObject();
    private static final JsonType<Condition> CONDITION = JsonFields.withDefaults(Condition.flag(""))
            .required("kind", keyword(Condition.Kind.class), Condition::kind, Condition::withKind)
            .optional("not", BOOLEAN, Condition::negated, Condition::withNegated)
            .reference("thing", Condition::thing, Condition::withThing)
            .optional("place", LocationJson.SPOT, Condition::place, Condition::withPlace)
            .optional("flag", TEXT, Condition::flag, Condition::withFlag)
            .asObject();
    private static final JsonType<Effect> EFFECT = JsonFields.withDefaults(Effect.say(""))
            .required("kind", keyword(Effect.Kind.class), Effect::kind, Effect::withKind)
            .reference("thing", Effect::thing, Effect::withThing)
            .optional("place", LocationJson.SPOT, Effect::place, Effect::withPlace)
            .optional("text", TEXT, Effect::text, Effect::withText)
            .optional("points", INTEGER, Effect::points, Effect::withPoints)
            .asObject();
    private static final JsonFields<Rule> FIELDS = identified(Rule.after("", Trigger.doing(null)), Rule::withId)
            .optional("name", TEXT, Rule::name, Rule::withName)
            .required("when", TRIGGER, Rule::trigger, Rule::withTrigger)
            .optional("instead", BOOLEAN, Rule::instead, Rule::withInstead)
            .optional("once", BOOLEAN, Rule::once, Rule::withOnce)
            .optional("if", CONDITION.list(), Rule::conditions, Rule::withConditions)
            .always("then", EFFECT.list(), Rule::effects, Rule::withEffects);

    RuleCodec() {
        super(Rule.class, "rules", FIELDS);
    }
}
