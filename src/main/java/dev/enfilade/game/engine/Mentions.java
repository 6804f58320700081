package dev.enfilade.game.engine;

import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Noun;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Element;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes a passing piece of scenery of words that the place's description has, and that name nothing else. */
public final class Mentions {
    private static final String ID = Element.RESERVED + "mention";

    private Mentions() {}

    public static boolean isOne(StoryObject object) {
        return isOne(object.id());
    }

    static boolean isOne(@Nullable String id) {
        return id != null && id.startsWith(ID);
    }

    /** A mention's id has its place and its words, so that a pronoun can bring it back. */
    private static String idPrefix(Scene scene) {
        return ID + " " + scene.place().id() + " ";
    }

    /** The mention with an id, if it was made in the place of a scene. */
    static Optional<Thing> recalled(String id, Scene scene) {
        String prefix = idPrefix(scene);
        return id.startsWith(prefix)
                ? named(List.of(id.substring(prefix.length()).split(" ", -1)), scene)
                : Optional.empty();
    }

    /** Some piece of scenery that can be named in a scene, if there is any. */
    public static Optional<Thing> any(Scene scene) {
        NounResolver nouns = new NounResolver(scene, Pronouns.NONE);
        return words(scene).stream()
                .map(List::of)
                .filter(word -> !nouns.namesOne(word))
                .flatMap(word -> named(word, scene).stream())
                .findFirst();
    }

    /** The words that can name one in a scene. */
    static List<String> words(Scene scene) {
        return scene.isLight() ? scene.place().prose().words(scene.story().grammar()) : List.of();
    }

    static Optional<Thing> named(List<String> typed, Scene scene) {
        Grammar grammar = scene.story().grammar();
        Wording wording = scene.story().wording();
        List<String> words = grammar.significant(typed);
        if (words.isEmpty() || !words(scene).containsAll(words)) {
            return Optional.empty();
        }
        String name = String.join(" ", words);
        String last = words.get(words.size() - 1);
        boolean plural = Noun.looksPlural(last);
        Noun noun = new Noun(
                name,
                wording.definite(name),
                "some",
                plural,
                wording.say(plural ? "verb.are" : "verb.is"),
                name,
                words);
        String text = grammar.is(Grammar.Particle.FURNITURE, last)
                ? scene.place().prose().otherFurniture()
                : "";
        return Optional.of(
                Thing.fixture(idPrefix(scene) + name, noun, text, scene.place().id())
                        .withScenery(true));
    }
}
