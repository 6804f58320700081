package dev.enfilade.game.engine;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Prose;
import dev.enfilade.game.story.Rulebook;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.rules.Trigger;
import dev.enfilade.text.Streams;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Writes what the player is told on looking round. */
public final class PlaceDescription {
    private final Scene scene;
    private final Wording wording;
    private final List<String> lines = new ArrayList<>();

    private PlaceDescription(Scene scene) {
        this.scene = scene;
        this.wording = scene.story().wording();
    }

    public static List<String> of(Scene scene) {
        PlaceDescription description = new PlaceDescription(scene);
        description.tell();
        return description.lines;
    }

    private void tell() {
        ExitDescription exits = new ExitDescription(scene);
        if (!scene.isLight()) {
            lines.addAll(List.of(wording.say("dark.heading"), wording.say("dark.look"), exits.steps()));
            return;
        }
        lines.add(scene.place().heading());
        boolean asWritten = tellDescription();
        if (scene.story().narrationSettings().isStory()) {
            paragraph(this::tellThings);
            paragraph(() -> {
                exits.inOneSentence(asWritten ? scene.place().prose().exits() : List.of())
                        .ifPresent(lines::add);
                tellSurroundings(exits);
            });
        } else {
            lines.addAll(exits.eachInALine());
            tellSurroundings(exits);
            tellThings();
        }
    }

    /** Runs the lines that some telling adds into one paragraph. */
    private void paragraph(Runnable telling) {
        int start = lines.size();
        telling.run();
        List<String> added = lines.subList(start, lines.size());
        if (!added.isEmpty()) {
            String text = String.join(" ", added);
            added.clear();
            lines.addAll(start == 1 ? List.of(text) : List.of("", text));
        }
    }

    /** Tells the place's own text as the rules have it, and says whether none has replaced it. */
    private boolean tellDescription() {
        Rulebook rules = scene.story().rules();
        List<StoryRule> replacing = applying(rules.insteadOfDescribing());
        if (!replacing.isEmpty()) {
            tellRule(replacing.get(0));
        } else if (!scene.place().description().isEmpty()) {
            lines.add(scene.place().description());
        }
        applying(rules.after(Trigger.Kind.DESCRIBE)).forEach(this::tellRule);
        return replacing.isEmpty();
    }

    private List<StoryRule> applying(List<StoryRule> rules) {
        return rules.isEmpty()
                ? rules
                : rules.stream()
                        .filter(rule -> requireNonNull(rule.occasion().place()).includes(scene.place())
                                && new RuleLogic(scene.story()).allows(rule, scene.state()))
                        .toList();
    }

    private void tellRule(StoryRule rule) {
        rule.effects().forEach(effect -> lines.add(effect.subject()));
    }

    private void tellSurroundings(ExitDescription exits) {
        lines.addAll(exits.barriers());
        if (!scene.place().windows().isEmpty()) {
            lines.addAll(new WindowRules(scene).describe());
        }
        tellFire();
    }

    private void tellFire() {
        FireState fire = scene.state().fire();
        for (Place.Exit exit : fire.burning().isEmpty() ? List.<Place.Exit>of() : scene.exits()) {
            if (fire.burns(exit.to())) {
                lines.add(ofFire("look.fire", exit.direction(), scene.state().facing(), wording));
            }
        }
    }

    /** A message about fire in a direction, which has forms of its own for up and down. */
    static String ofFire(String key, Direction direction, Direction facing, Wording wording) {
        return direction.isCompass()
                ? wording.say(key, Map.of("way", wording.way(direction, facing)))
                : wording.say(key + "." + direction.word());
    }

    private void tellThings() {
        List<Thing> here = scene.here();
        if (here.isEmpty() && scene.place().views().isEmpty()) {
            return;
        }
        SceneNames naming = scene.naming();
        WorldState world = scene.world();
        Prose prose = scene.place().prose();
        List<Thing> fresh = scene.withContents(here);
        fresh.removeIf(thing -> !world.isFresh(thing));
        fresh.sort(Comparator.comparing(Thing::id, Element.ID_ORDER));
        fresh.forEach(thing -> lines.add(thing.appearance()));
        Predicate<Thing> listed = thing -> !thing.scenery()
                && !world.isFresh(thing)
                && !(prose.unlisted().contains(thing.id()) && scene.place().id().equals(thing.home()));
        List<Thing> plain = new ArrayList<>(here);
        plain.removeIf(thing -> thing.isSign() || thing.isPerson() || !listed.test(thing));
        if (!plain.isEmpty()) {
            lines.add(wording.say(
                    prose.otherFurniture().isEmpty() ? "look.here" : "look.here.more",
                    Map.of("list", naming.list(plain))));
        }
        lines.addAll(naming.contents(here, listed));
        for (Thing thing : here) {
            if ((thing.isSign() || thing.isPerson()) && listed.test(thing)) {
                lines.add(naming.say(thing.isSign() ? "look.sign.here" : "look.person", thing));
            }
        }
        tellViews();
    }

    /** Like things that are seen in the same way are told in one line. */
    private void tellViews() {
        Map<List<String>, List<Place.View>> alike = new LinkedHashMap<>();
        for (Place.View view : scene.views()) {
            Thing thing = scene.story().thing(view.thing());
            alike.computeIfAbsent(
                            thing.isCountable() ? List.of(thing.noun().name(), view.through()) : List.of(thing.id()),
                            key -> new ArrayList<>(1))
                    .add(view);
        }
        for (List<Place.View> views : alike.values()) {
            Place.View view = views.get(0);
            Thing thing = scene.story().thing(view.thing());
            if (views.size() == 1) {
                lines.add(scene.naming().say(keyFor(view, thing), thing, fillings(view)));
            } else {
                List<String> where = views.stream()
                        .map(each -> wording.say("look.where", fillings(each)))
                        .filter(Streams.unseen())
                        .toList();
                lines.add(wording.say(
                        view.through().isEmpty() ? "look.several.far" : "look.several.beyond",
                        Map.of(
                                "several",
                                SceneNames.several(thing, views.size()),
                                "through",
                                view.through(),
                                "list",
                                wording.list(where, "list.and"))));
            }
        }
    }

    private Map<String, String> fillings(Place.View view) {
        return Map.of(
                "through",
                view.through(),
                "side",
                wording.side(scene.side(view.direction())),
                "direction",
                view.direction().word());
    }

    private static String keyFor(Place.View view, Thing thing) {
        if (!view.through().isEmpty()) {
            return thing.isSign() ? "look.sign.beyond" : "look.beyond";
        }
        return thing.isSign() ? "look.sign.far" : thing.isPerson() ? "look.person.far" : "look.far";
    }
}
