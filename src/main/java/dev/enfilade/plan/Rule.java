package dev.enfilade.plan;

import dev.enfilade.plan.rules.Condition;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Something that happens in the game: when its trigger occurs and all of its conditions hold, its effects follow in
 * order. It may be unfinished while the designer works on it, and is then left out of the game.
 *
 * @param instead whether it takes the place of the usual result; otherwise it comes after that
 * @param once whether it fires only the first time
 */
@RecordBuilder
public record Rule(
        String id,
        String name,
        Trigger trigger,
        boolean instead,
        boolean once,
        List<Condition> conditions,
        List<Effect> effects)
        implements UnplacedElement, RuleBuilder.With {
    public Rule {
        conditions = List.copyOf(conditions);
        effects = List.copyOf(effects);
    }

    /** A rule without a name or conditions, which fires every time in place of the usual result. */
    public static Rule insteadOf(String id, Trigger trigger, Effect... effects) {
        return new Rule(id, "", trigger, true, false, List.of(), List.of(effects));
    }

    /** A rule without a name or conditions, which fires every time after the usual result. */
    public static Rule after(String id, Trigger trigger, Effect... effects) {
        return insteadOf(id, trigger, effects).withInstead(false);
    }

    public Rule provided(Condition... all) {
        return withConditions(List.of(all));
    }

    @Override
    public ElementKind kind() {
        return ElementKind.RULE;
    }

    @Override
    public Rule renamed(String name) {
        return withName(name);
    }

    @Override
    public List<String> references() {
        return Stream.of(
                        trigger.references(),
                        conditions.stream().flatMap(Condition::references),
                        effects.stream().flatMap(Effect::references))
                .flatMap(ids -> ids)
                .distinct()
                .toList();
    }

    @Override
    public Rule withSpots(UnaryOperator<Spot> map) {
        return withTrigger(trigger.moved(map))
                .withConditions(conditions.stream()
                        .map(condition -> condition.moved(map))
                        .toList())
                .withEffects(effects.stream().map(effect -> effect.moved(map)).toList());
    }
}
