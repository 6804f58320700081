package dev.enfilade.game.narration;

import dev.enfilade.game.language.Grammar;
import dev.enfilade.plan.Direction;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the exits that a description gives, as "the kitchen lies east" and "doors lead north and south" do. An exit that
 * is told twice does less harm than one that is never told, so whatever is in doubt does not count.
 */
final class GivenExits {
    /** The words of a clause, each in the singular, and the directions that it gives. */
    private record Clause(Set<String> words, Set<Direction> directions, boolean onlyDirections, boolean bare) {}

    private final List<Clause> clauses = new ArrayList<>();

    GivenExits(List<Sentence> description) {
        description.forEach(sentence -> clauses.addAll(joined(clausesOf(sentence))));
    }

    /** Whether some clause has a direction together with all the words of one of some names. */
    boolean names(Direction direction, List<String> names) {
        return giving(direction)
                .anyMatch(clause -> names.stream()
                        .map(name -> Grammar.words(Grammar.STANDARD.spoken(name)).stream()
                                .map(WordList::singular)
                                .toList())
                        .anyMatch(name -> !name.isEmpty() && clause.words.containsAll(name)));
    }

    /** Whether some clause has a direction together with any word for a way. */
    boolean hasAWay(Direction direction) {
        return giving(direction)
                .anyMatch(clause -> clause.words.stream()
                        .anyMatch(word -> direction.isCompass() ? WordList.WAYS.has(word) : isFlight(word)));
    }

    private static boolean isFlight(String word) {
        return WordList.FLIGHTS.has(word) || WordList.FLIGHTS.has(word + "s");
    }

    private Stream<Clause> giving(Direction direction) {
        return clauses.stream()
                .filter(clause -> clause.directions.contains(direction))
                .filter(clause -> clause.words.stream()
                        .noneMatch(word -> WordList.NEGATIONS.has(word) || WordList.SIGHTS.has(word)));
    }

    private static List<Clause> clausesOf(Sentence sentence) {
        List<Clause> found = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= sentence.length(); at++) {
            if (sentence.word(at).equals(Sentence.COMMA) || WordList.CONJUNCTIONS.has(sentence.word(at))) {
                if (at > start) {
                    found.add(clause(sentence, start, at));
                }
                start = at + 1;
            }
        }
        return found;
    }

    private static Clause clause(Sentence sentence, int from, int to) {
        Set<String> words = new HashSet<>();
        Set<Direction> directions = EnumSet.noneOf(Direction.class);
        boolean onlyDirections = true;
        for (int at = from; at < to; at++) {
            Optional<Direction> direction = directionAt(sentence, at);
            String word = sentence.word(at);
            direction.ifPresent(directions::add);
            words.add(WordList.singular(word));
            onlyDirections &= direction.isPresent() || word.equals("to") || word.equals("the");
        }
        return new Clause(words, directions, onlyDirections, to - from == 1);
    }

    /** "The north door" gives a direction. "The north wall", "north of the well" and "up the chimney" give none. */
    private static Optional<Direction> directionAt(Sentence sentence, int at) {
        String next = sentence.word(at + 1);
        boolean governs = sentence.part(at + 1) == Sentence.Part.DETERMINER || sentence.isInAPhrase(at + 1);
        return switch (sentence.word(at)) {
            case "up", "upward", "upwards", "upstairs" -> governs ? Optional.empty() : Optional.of(Direction.UP);
            case "down", "downward", "downwards", "downstairs" ->
                governs ? Optional.empty() : Optional.of(Direction.DOWN);
            default ->
                Sentence.compassPoint(sentence.word(at))
                        .filter(point -> sentence.part(at) == Sentence.Part.DIRECTION
                                ? !next.equals("of") || sentence.word(at + 2).equals("here")
                                : WordList.WAYS.hasNoun(next));
        };
    }

    /** "To the north," belongs to the clause after it, and "and east" to the one before. */
    private static List<Clause> joined(List<Clause> clauses) {
        List<Clause> joined = new ArrayList<>();
        Set<Direction> waiting = EnumSet.noneOf(Direction.class);
        for (int i = 0; i < clauses.size(); i++) {
            Clause clause = clauses.get(i);
            Clause before = joined.isEmpty() ? null : joined.get(joined.size() - 1);
            if (!clause.onlyDirections) {
                clause.directions.addAll(waiting);
                waiting.clear();
                joined.add(clause);
            } else if (before != null && (clause.bare || i == clauses.size() - 1)) {
                before.directions.addAll(clause.directions);
            } else {
                waiting.addAll(clause.directions);
            }
        }
        return joined;
    }
}
