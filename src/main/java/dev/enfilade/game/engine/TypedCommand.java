package dev.enfilade.game.engine;

import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.story.StoryObject;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The words of one command, from a line that may hold several.
 *
 * @param words with each comma of a list as a word
 * @param answers the ids of the objects that the player has picked, in the order in which they were asked about
 */
public record TypedCommand(List<String> words, List<String> answers) {
    /** Inform reads no more than this many words at once, counting full stops and commas. */
    private static final int MOST_WORDS = 20;

    private static final Pattern MARK = Pattern.compile(",|\\.(?![0-9])");

    public static TypedCommand of(List<String> words) {
        return new TypedCommand(words.size() > MOST_WORDS ? words.subList(0, MOST_WORDS) : words, List.of());
    }

    /** The commands of a line, which "then", full stops and commas part. There is always one, if only an empty one. */
    static List<TypedCommand> in(String line, Grammar grammar) {
        List<String> rest = tokens(line);
        List<TypedCommand> commands = new ArrayList<>(1);
        while (true) {
            int count = Math.min(rest.size(), MOST_WORDS);
            int end = 0;
            while (end < count && !parts(rest, end, grammar)) {
                end++;
            }
            List<String> words = rest.subList(0, end);
            commands.add(of(
                    words.contains(".")
                            ? words.stream().filter(word -> !word.equals(".")).toList()
                            : words));
            if (end + 1 >= count) {
                return commands;
            }
            rest = rest.subList(end + 1, rest.size());
        }
    }

    private static List<String> tokens(String line) {
        if (line.indexOf('.') < 0 && line.indexOf(',') < 0) {
            return Grammar.words(line);
        }
        List<String> tokens = new ArrayList<>();
        Matcher mark = MARK.matcher(line);
        int from = 0;
        while (mark.find()) {
            tokens.addAll(Grammar.words(line.substring(from, mark.start())));
            tokens.add(mark.group());
            from = mark.end();
        }
        tokens.addAll(Grammar.words(line.substring(from)));
        return tokens;
    }

    /** A comma stays in a command that may have a list of things or the name of a room, and before a greeting. */
    private static boolean parts(List<String> tokens, int at, Grammar grammar) {
        return switch (tokens.get(at)) {
            case "." -> at == 0 || !grammar.is(Grammar.Particle.TITLES, tokens.get(at - 1));
            case "," ->
                !(at + 1 < tokens.size() && grammar.is(Grammar.Particle.GREETINGS, tokens.get(at + 1)))
                        && grammar.phrasesBeginning(tokens.get(0)).stream()
                                .noneMatch(phrase -> phrase.takesCommas() && phrase.opens(tokens));
            default -> grammar.is(Grammar.Particle.THEN, tokens.get(at));
        };
    }

    TypedCommand followedBy(List<String> more) {
        return of(Stream.concat(words.stream(), more.stream()).toList());
    }

    /** This command with an answer to one of its questions, and none to those after it. */
    TypedCommand answering(int question, StoryObject object) {
        return new TypedCommand(
                words,
                Stream.concat(answers.stream().limit(question), Stream.of(object.id()))
                        .toList());
    }
}
