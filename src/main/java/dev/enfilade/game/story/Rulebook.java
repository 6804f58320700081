package dev.enfilade.game.story;

import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Verb;
import dev.enfilade.plan.rules.Condition;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import dev.enfilade.text.Streams;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A story's rules, sorted by when they are consulted. Immutable. */
public final class Rulebook {
    public static final Rulebook NONE = new Rulebook(List.of(), Map.of(), Map.of());

    private final List<StoryRule> rules;
    private final Map<String, String> flaws;
    private final Map<String, List<String>> topics;
    private final List<StoryRule> rivals;
    private final Map<String, List<StoryRule>> byVerb = new HashMap<>();
    private final Map<Trigger.Kind, List<StoryRule>> afterwards = new EnumMap<>(Trigger.Kind.class);
    private final List<StoryRule> barring;
    private final List<StoryRule> redescribing;
    private final int points;

    /** A thing that a rule wants the player to hold while acting on an object, by their ids. */
    public record Tool(String held, String target) {}

    /**
     * A rulebook of some rules, in the plan's order.
     *
     * @param flaws for each rule that is left out of the game, by id, why
     * @param topics for each person, by id, what the player is told that they could ask about
     */
    public Rulebook(List<StoryRule> rules, Map<String, String> flaws, Map<String, List<String>> topics) {
        this.rules = List.copyOf(rules);
        this.flaws = Map.copyOf(flaws);
        this.topics = Map.copyOf(topics);
        this.points = rules.stream().mapToInt(StoryRule::points).sum();
        this.rivals = rules.stream()
                .filter(rule -> rule.instead() || rule.occasion().kind() == Trigger.Kind.ACTION)
                .sorted(Comparator.comparingInt(rule -> -rule.particularity()))
                .toList();
        for (StoryRule rule : rivals) {
            rule.occasion()
                    .verbs()
                    .forEach(verb -> byVerb.computeIfAbsent(verb.keyword(), key -> new ArrayList<>())
                            .add(rule));
        }
        for (StoryRule rule : rules) {
            if (!rule.instead() && rule.occasion().kind() != Trigger.Kind.ACTION) {
                afterwards
                        .computeIfAbsent(rule.occasion().kind(), kind -> new ArrayList<>())
                        .add(rule);
            }
        }
        this.barring = rivals.stream()
                .filter(rule -> rule.instead()
                        && switch (rule.occasion().kind()) {
                            case ENTER, LEAVE -> true;
                            case ACTION -> rule.occasion().verbs().contains(Action.GO_THROUGH);
                            case DESCRIBE, TURNS -> false;
                        })
                .toList();
        this.redescribing = rivals.stream()
                .filter(rule -> rule.occasion().kind() == Trigger.Kind.DESCRIBE)
                .toList();
    }

    /** All of them, in the plan's order. */
    public List<StoryRule> all() {
        return rules;
    }

    public Map<String, String> flaws() {
        return flaws;
    }

    /** The rules that compete, so that only the first that applies fires: the most particular first, then in the plan's order. */
    public List<StoryRule> rivals() {
        return rivals;
    }

    /** Those of the rivals that name a verb. */
    public List<StoryRule> on(Verb verb) {
        return byVerb.getOrDefault(verb.keyword(), List.of());
    }

    /** Those of the rivals that can take the place of a move. */
    public List<StoryRule> insteadOfMoving() {
        return barring;
    }

    /** Those of the rivals that can take the place of a description. */
    public List<StoryRule> insteadOfDescribing() {
        return redescribing;
    }

    /** The rules that follow entering, leaving, a description or some turns. Each that applies fires, in the plan's order. */
    public List<StoryRule> after(Trigger.Kind kind) {
        return afterwards.getOrDefault(kind, List.of());
    }

    public List<Tool> tools() {
        return rules.stream()
                .flatMap(rule -> rule.conditions().stream()
                        .filter(condition -> condition.kind() == Condition.Kind.HELD)
                        .flatMap(held ->
                                rule.occasion().things().stream().map(target -> new Tool(held.subject(), target))))
                .filter(tool -> !tool.held.equals(tool.target))
                .filter(Streams.unseen())
                .toList();
    }

    public List<String> topicsOf(String person) {
        return topics.getOrDefault(person, List.of());
    }

    /** All the points that rules can give. */
    public int points() {
        return points;
    }

    /** Whether some rule has an effect of a kind. */
    public boolean can(Effect.Kind kind) {
        return effects().anyMatch(effect -> effect.kind() == kind);
    }

    /** The places that triggers and conditions name. */
    public Stream<GoalTarget> places() {
        return rules.stream()
                .flatMap(rule -> Stream.concat(
                        Stream.ofNullable(rule.occasion().place()),
                        rule.conditions().stream().flatMap(condition -> Stream.ofNullable(condition.place()))));
    }

    public Stream<StoryEffect> effects() {
        return rules.stream().flatMap(rule -> rule.effects().stream());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rulebook book
                && rules.equals(book.rules)
                && flaws.equals(book.flaws)
                && topics.equals(book.topics);
    }

    @Override
    public int hashCode() {
        return rules.hashCode();
    }
}
