package dev.enfilade.editor.rules;

import dev.enfilade.editor.document.Document;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.IdAllocator;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.rules.Argument;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import dev.enfilade.text.RefusalException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Changes to a plan's rules, each one undo step. */
public final class RuleEdits {
    private RuleEdits() {}

    /** Whether a rule can fire on an element, or act on it. */
    public static boolean canName(Element element) {
        return Wanted.OBJECT.accepts(element) || Wanted.PLACE.accepts(element);
    }

    /** Adds a rule that is about an element if one is given, and selects it. */
    public static void add(Document document, Optional<Element> about) {
        String id = document.plan().nextId(ElementKind.RULE);
        Effect say = Effect.say("");
        Element element = about.orElse(null);
        document.add(
                element instanceof Room || element instanceof Anchor
                        ? Rule.after(id, Trigger.at(Trigger.Kind.ENTER, new Spot.In(element.id())), say)
                        : Rule.insteadOf(
                                id,
                                Trigger.doing(about.filter(Wanted.OBJECT::accepts)
                                        .map(Element::id)
                                        .orElse(null)),
                                say));
    }

    public static void duplicate(Document document, Rule rule) {
        Rule copy = rule.withId(document.plan().nextId(ElementKind.RULE));
        document.edit("Duplicate rule", plan -> plan.with(copy));
        document.select(copy.id());
    }

    /** Swaps a rule with the one before or after it. */
    public static void move(Document document, Rule rule, boolean earlier) {
        List<Rule> all = new ArrayList<>(document.plan().all(Rule.class).toList());
        int index = all.indexOf(rule) + (earlier ? -1 : 1);
        if (index < 0 || index >= all.size()) {
            throw new RefusalException("it is the " + (earlier ? "first" : "last") + " rule already");
        }
        Collections.swap(all, index, all.indexOf(rule));
        document.edit("Move rule", plan -> plan.withLast(all));
    }

    public static void delete(Document document, Rule rule) {
        document.edit("Delete rule", plan -> plan.without(List.of(rule.id())));
    }

    public static void change(Document document, String id, UnaryOperator<Rule> change) {
        document.edit("Change rule", plan -> changed(plan, id, change));
    }

    /** A change that joins the undo step of the typing before it. */
    public static void type(Document document, String id, UnaryOperator<Rule> change) {
        document.editOnward("Write rule", plan -> changed(plan, id, change));
    }

    private static Plan changed(Plan plan, String id, UnaryOperator<Rule> change) {
        return plan.find(Rule.class, id).map(change).map(plan::with).orElse(plan);
    }

    /** The flags that the plan's rules set, clear or test, in order. */
    public static List<String> flags(Plan plan) {
        Set<String> flags = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        plan.all(Rule.class).forEach(rule -> {
            rule.conditions().forEach(condition -> flags.add(condition.flag().strip()));
            rule.effects().stream()
                    .filter(effect -> effect.kind().arguments().contains(Argument.FLAG))
                    .forEach(effect -> flags.add(effect.text().strip()));
        });
        flags.remove("");
        return List.copyOf(flags);
    }

    /**
     * Copies of the rules that fire on some copied elements.
     *
     * @param ids the id of each copy, by that of its original
     * @param returned the ids of those that were cut and are being put back, whose rules never left
     */
    public static List<Rule> copiesFor(
            Plan source, Map<String, String> ids, Set<String> returned, IdAllocator serials) {
        UnaryOperator<String> map = id -> ids.getOrDefault(id, id);
        return source.all(Rule.class)
                .filter(rule ->
                        rule.trigger().references().anyMatch(id -> ids.containsKey(id) && !returned.contains(id)))
                .map(rule -> renumbered(rule, map).withId(serials.nextId(ElementKind.RULE)))
                .toList();
    }

    private static Rule renumbered(Rule rule, UnaryOperator<String> map) {
        Trigger trigger = rule.trigger();
        return rule.withTrigger(trigger.withThing(mapped(trigger.thing(), map)).withOther(mapped(trigger.other(), map)))
                .withConditions(rule.conditions().stream()
                        .map(condition -> condition.withThing(mapped(condition.thing(), map)))
                        .toList())
                .withEffects(rule.effects().stream()
                        .map(effect -> effect.withThing(mapped(effect.thing(), map)))
                        .toList())
                .withSpots(spot -> spot instanceof Spot.In in ? new Spot.In(map.apply(in.id())) : spot);
    }

    private static @Nullable String mapped(@Nullable String id, UnaryOperator<String> map) {
        return id == null ? null : map.apply(id);
    }
}
