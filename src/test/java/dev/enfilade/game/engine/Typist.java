package dev.enfilade.game.engine;

import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Phrase;
import dev.enfilade.game.language.Verb;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded commands such as players type: right, wrong, vague, half-finished, run together and nonsensical. */
public final class Typist {
    private static final List<String> ODD = List.of(
            "undo",
            "undo",
            "again",
            "g",
            "xyzzy",
            "frobnicate",
            "opne door",
            "tak all",
            "x dor",
            "hint",
            "hint",
            "?",
            "then",
            "look,",
            "north xyzzy",
            "wait a moment",
            "go",
            "go to",
            "take unicorn",
            "go to atlantis",
            "first",
            "the second one",
            "2",
            "1",
            "brass",
            "north",
            "left",
            "UNDO.",
            "x me",
            "take me",
            "take the",
            "x the",
            "go the north",
            "talk to me",
            "go to outside",
            "where is the exit",
            "go south.4",
            "take north",
            "open doors",
            "take landmarks",
            "N.E.S.W",
            "face up",
            "go up and away",
            "xyzzy, look",
            "look, xyzzy",
            "\"look\"",
            "",
            "l. i. z. l. i. z. l. i. z. l. i. z. l");
    private static final List<String> VAGUE = List.of(
            "it",
            "it",
            "them",
            "him",
            "her",
            "all",
            "all",
            "door",
            "the door",
            "left door",
            "slight left door",
            "door ahead",
            "sign",
            "opening",
            "window",
            "left window",
            "stairs",
            "unicorn",
            "key",
            "north",
            "all but key",
            "everything except it",
            "all the brass");

    private final Random random;
    private final Game game;
    private final Grammar grammar;
    private final List<String> places;
    private final List<String> things;

    private Typist(Game game, long seed) {
        Story story = game.scene().story();
        this.random = new Random(seed);
        this.game = game;
        this.grammar = story.grammar();
        this.places = typable(story.places().values().stream()
                .flatMap(place -> place.location().lineage().stream())
                .map(Place.Within::called));
        this.things = typable(Stream.concat(
                Stream.of("unicorn"),
                story.things().values().stream().map(thing -> thing.noun().name())));
    }

    /** Each is chosen for where the game has got to by those before it. */
    public static List<String> commands(Game game, int count, long seed) {
        Typist typist = new Typist(game, seed);
        List<String> commands = new ArrayList<>();
        game.start();
        int undoable = 0;
        while (commands.size() < count) {
            String command = typist.line();
            boolean over = game.state().outcome() != Outcome.PLAYING;
            if (!typist.isInformsOwn(command) && (!command.equals("undo") || undoable > 0 || commands.isEmpty())) {
                undoable = command.equals("undo")
                        ? Math.max(0, undoable - 1)
                        : Math.min(7, undoable + (over || command.isEmpty() ? 0 : 1));
                commands.add(command);
                game.play(command);
            }
        }
        return commands;
    }

    /** Commands that begin the game again whenever it ends, so that none is wasted. */
    public static List<String> endless(Game game, int count, long seed) {
        Typist typist = new Typist(game, seed);
        List<String> commands = new ArrayList<>();
        game.start();
        while (commands.size() < count) {
            String command =
                    game.state().outcome() == Outcome.PLAYING ? typist.line().strip() : "restart";
            if (!command.isEmpty()) {
                commands.add(command);
                game.play(command);
            }
        }
        return commands;
    }

    private static List<String> typable(Stream<String> names) {
        return names.map(name -> name.replaceAll("[^ -ÿ]", "").strip())
                .filter(name -> !name.isEmpty() && name.length() < 60)
                .distinct()
                .sorted()
                .toList();
    }

    /** Orders, and Inform's verb "no" after a comma, are among the documented differences. */
    private boolean isInformsOwn(String line) {
        List<String> addressed = grammar.significant(Grammar.words(line.replaceFirst(",.*", "")));
        Scene scene = game.scene();
        return line.contains(", no.")
                || (line.contains(",")
                        && scene.scope().stream()
                                .anyMatch(object -> object instanceof Thing thing
                                        && thing.isPerson()
                                        && scene.naming().isCalled(object, addressed)));
    }

    private String line() {
        if (game.state().outcome() != Outcome.PLAYING) {
            return pick(List.of("undo", "restart", "look"));
        }
        return random.nextInt(12) == 0 ? command() + pick(List.of(". ", " then ", ", ", ".")) + command() : command();
    }

    private String command() {
        int kind = random.nextInt(10);
        if (kind == 0) {
            return pick(ODD);
        } else if (kind == 1) {
            String noun = noun();
            // A name that is also one of Inform's own verbs means that verb, when typed alone.
            return noun.matches("(?i)(shed|long|short|no|cross|light|switch|display|test)\\b.*") ? "the " + noun : noun;
        } else if (kind < 5) {
            return pick(AdmissibleCommands.in(game.scene()));
        }
        if (kind == 5 && !game.scene().story().rules().all().isEmpty()) {
            return forARule();
        }
        Verb action = pick(grammar.verbs().stream()
                .filter(each -> each instanceof Action || kind % 2 == 0)
                .filter(each -> !Set.<Verb>of(Action.SAVE, Action.RESTORE, Action.QUIT, Action.RESTART, Action.UNDO)
                        .contains(each))
                .filter(each -> kind < 7 || grammar.usual(each).first() != Phrase.Slot.NONE)
                .toList());
        Phrase phrase = pick(grammar.phrases().stream()
                .filter(each -> each.verb().equals(action))
                .toList());
        String more = phrase.endsInItsOneObject() && random.nextInt(6) == 0
                ? pick(List.of(" with ", " with ", " using the ", " under ")) + noun()
                : "";
        return Stream.of(
                                String.join(" ", phrase.opening()),
                                filling(phrase.first()),
                                String.join(" ", phrase.joint()),
                                filling(phrase.second()))
                        .limit(random.nextInt(8) == 0 && phrase.first() != Phrase.Slot.NONE ? 1 + random.nextInt(3) : 4)
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(" "))
                + more;
    }

    /** A verb and a topic that some rule names, with what the rule names if that is in view. */
    private String forARule() {
        Scene scene = game.scene();
        List<StoryRule.Occasion> all = scene.story().rules().all().stream()
                .map(StoryRule::occasion)
                .filter(occasion -> !occasion.verbs().isEmpty())
                .toList();
        List<StoryRule.Occasion> near = all.stream()
                .filter(occasion ->
                        occasion.things().isEmpty() || inView(occasion.things()).isPresent())
                .toList();
        if (near.isEmpty()) {
            return "wait";
        }
        StoryRule.Occasion occasion = pick(near);
        Verb verb = pick(occasion.verbs());
        String thing = inView(occasion.things()).orElseGet(this::noun);
        return switch (grammar.usual(verb).second()) {
            case OTHER -> grammar.command(verb, thing, inView(occasion.others()).orElseGet(this::noun));
            case PLACE ->
                grammar.command(
                        verb,
                        thing,
                        occasion.topics().isEmpty()
                                ? "it all day"
                                : "the " + String.join(" ", pick(occasion.topics())));
            default -> grammar.command(verb, thing);
        };
    }

    private Optional<String> inView(List<String> ids) {
        return game.scene().scope().stream()
                .filter(object -> ids.contains(object.id()))
                .findFirst()
                .map(game.scene().naming()::typed);
    }

    /** Some words with two letters swapped, or one left out. */
    private String mistyped(String words) {
        int at = random.nextInt(Math.max(1, words.length() - 1));
        return words.length() < 3
                ? words
                : words.substring(0, at)
                        + words.charAt(at + 1)
                        + (random.nextBoolean() ? "" + words.charAt(at) : "")
                        + words.substring(at + 2);
    }

    private String filling(Phrase.Slot slot) {
        return switch (slot) {
            case NONE -> "";
            case DIRECTION -> pick(grammar.wordsFor(pick(List.of(Direction.values()))));
            case PLACE -> someOf(pick(places));
            case THING, OTHER -> noun();
            case THINGS -> random.nextInt(5) == 0 ? noun() + pick(List.of(" and ", ", ")) + noun() : noun();
        };
    }

    private String noun() {
        Scene scene = game.scene();
        int kind = random.nextInt(10);
        List<String> mentioned = scene.place().prose().words(grammar);
        if (!mentioned.isEmpty() && random.nextInt(8) == 0) {
            return kind == 0 ? mistyped(pick(mentioned)) : pick(mentioned);
        }
        if (kind < 2 || scene.scope().isEmpty()) {
            return pick(kind == 0 ? things : VAGUE);
        }
        StoryObject object = pick(scene.scope());
        return kind < 5
                ? scene.naming().typed(object)
                : kind < 8
                        ? someOf(scene.naming().the(object).replaceAll("[^ -ÿ]", ""))
                        : pick(object.noun().words().stream()
                                .filter(grammar::canName)
                                .toList());
    }

    private String someOf(String name) {
        return random.nextInt(3) > 0 ? name : pick(List.of(name.split(" ", -1)));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
