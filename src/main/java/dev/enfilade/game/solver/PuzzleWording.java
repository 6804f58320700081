package dev.enfilade.game.solver;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.engine.Deed;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Phrase;
import dev.enfilade.game.language.Verb;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.GoalTarget;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryCondition;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Element;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Names the things, places, moves and facts of a puzzle, as they are called from anywhere in it. */
public record PuzzleWording(Puzzle puzzle) {
    /** A name that has an article, an owner or a number takes no “the”. */
    private static final Pattern PROPER = Pattern.compile("(?i)(the|an?|your|my) .*|.*['’]s .*|.*\\d.*|.*\\)");

    private static final Pattern DOUBLES_ITS_END = Pattern.compile("(qu|[^aeiou])*[aeiou][^aeiouwxy]");

    private Story story() {
        return puzzle.story();
    }

    public String name(String object) {
        return name(puzzle.index().object(object));
    }

    public String name(StoryObject object) {
        if (object instanceof StoryDoor door && !door.named() && !door.isStairs()) {
            Wording wording = story().wording();
            return wording.definite(
                    wording.say("name.door.between", Map.of("room", place(door.near()), "other", place(door.far()))));
        }
        return object.noun().definite();
    }

    /** The name with the verb that agrees with it: {@code the keys are}. */
    String is(String object) {
        return name(object) + " " + puzzle.index().object(object).noun().is();
    }

    public String place(String id) {
        Place place = story().place(id);
        return place.isOutside()
                ? story().wording().say("goal.outside")
                : definite(GoalTarget.roomOf(place).name());
    }

    String target(GoalTarget target) {
        return target.extent() == GoalTarget.Extent.HOLDER || target.extent() == GoalTarget.Extent.OUTDOORS
                ? target.name()
                : definite(target.name());
    }

    private String definite(String name) {
        return PROPER.matcher(name).matches() ? name : story().wording().definite(name);
    }

    /** Where a thing lies: {@code on the table}. */
    String within(String where) {
        Thing holder = story().things().get(where);
        return holder == null ? "in " + place(where) : (holder.holds().isContainer() ? "in " : "on ") + name(holder);
    }

    String within(GoalTarget target) {
        return target.extent() == GoalTarget.Extent.HOLDER ? within(target.requireId()) : "in " + target(target);
    }

    /** A deed as an order: {@code give the port to the gardener}. */
    public String deed(Deed deed) {
        StoryObject object = deed.object();
        StoryObject with = deed.with();
        return command(
                deed.verb(),
                object == null ? "" : name(object),
                with == null ? String.join(" ", deed.topic()) : name(with));
    }

    private String command(Verb verb, String first, String second) {
        Grammar grammar = story().grammar();
        return second.isEmpty() ? grammar.command(verb, first) : grammar.command(verb, first, second);
    }

    /** What the player does to fire a rule, as an order. */
    String occasion(StoryRule rule) {
        StoryRule.Occasion occasion = rule.occasion();
        return switch (occasion.kind()) {
            case ENTER -> "enter " + target(requireNonNull(occasion.place()));
            case LEAVE -> "leave " + target(requireNonNull(occasion.place()));
            case DESCRIBE -> "look round " + target(requireNonNull(occasion.place()));
            case TURNS -> "let " + (occasion.turns() == 1 ? "a turn" : occasion.turns() + " turns") + " pass";
            case ACTION -> {
                Verb verb = occasion.verbs().get(0);
                Phrase phrase = story().grammar().usual(verb);
                String topic = occasion.topics().isEmpty()
                        ? "something"
                        : String.join(" ", occasion.topics().get(0));
                String second = switch (phrase.second()) {
                    case OTHER -> firstOf(occasion.others());
                    case PLACE -> topic;
                    default -> "";
                };
                yield command(verb, phrase.takesAThing() ? firstOf(occasion.things()) : "", second);
            }
        };
    }

    private String firstOf(List<String> objects) {
        return objects.isEmpty() ? "something" : name(objects.get(0));
    }

    String rule(StoryRule rule) {
        return rule.name().isEmpty() ? "the rule on " + doing(occasion(rule)) : "the rule “" + rule.name() + "”";
    }

    /** An order as a noun: {@code dropping the lamp}. */
    static String doing(String order) {
        int end = (order + " ").indexOf(' ');
        String verb = order.substring(0, end).toLowerCase(Locale.ROOT);
        if (verb.endsWith("ie")) {
            verb = verb.substring(0, verb.length() - 2) + "y";
        } else if (verb.matches(".+[^eoy]e")) {
            verb = verb.substring(0, verb.length() - 1);
        } else if (DOUBLES_ITS_END.matcher(verb).matches()) {
            verb += verb.charAt(verb.length() - 1);
        }
        return verb + "ing" + order.substring(end);
    }

    /** What making a fact so is called: {@code get the key}. */
    String aim(Fact fact) {
        String id = fact.subject();
        return switch (fact.kind()) {
            case SO -> aim(fact.requireCondition());
            case AT -> "reach " + place(id);
            case LIES, STANDS -> "have " + name(id) + " " + within(fact.where());
            case BRIGHT -> "light " + place(id);
            case LIT -> "see in " + place(id);
            case READ -> "read " + name(id);
            case MET -> puzzle.quest().conditions().goals().get(fact.goal()).task();
            case NEAR, BESIDE, BROUGHT -> "get at " + name(id);
            case SEEN, SEARCHED -> "find " + name(id);
            case LAMP, SEEING -> "have a light";
            case FIRES, FIRED, UNFIRED -> occasion(puzzle.index().rule(id));
            case QUIET -> "get past " + rule(puzzle.index().rule(id));
            case WON -> "win";
        };
    }

    private String aim(StoryCondition condition) {
        String id = condition.subject();
        boolean so = !condition.negated();
        return switch (condition.kind()) {
            case HELD -> (so ? "get " : "be rid of ") + name(id);
            case WORN -> (so ? "wear " : "take off ") + name(id);
            case PLACED ->
                so ? "have " + name(id) + " " + within(requireNonNull(condition.place())) : "move " + name(id);
            case OPEN -> (so ? "open " : "shut ") + name(id);
            case LOCKED -> (so ? "lock " : "unlock ") + name(id);
            case ON -> (so ? "switch on " : "switch off ") + name(id);
            case REVEALED -> (so ? "reveal " : "hide ") + name(id);
            case FLAG -> (so ? "set" : "clear") + " the flag “" + id + "”";
            case PLAYER_IN -> (so ? "reach " : "leave ") + target(requireNonNull(condition.place()));
        };
    }

    /** The id of the plan's element that one of the story's ids was made from. */
    public static String element(String id) {
        int mark = id.indexOf(Element.RESERVED);
        return mark < 0 ? id : id.substring(0, mark);
    }
}
