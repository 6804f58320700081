package dev.enfilade.play;

import dev.enfilade.story.Side;
import dev.enfilade.story.Wording;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What tells someone who is following directions to stop walking: a clause, and how the game's text shows that it has come true. */
record Cue(String clause, Predicate<String> shownBy) {
    static Cue door(Side side, String destination, Wording wording) {
        String start = Wording.capitalised(wording.side(side)) + " (";
        return new Cue(
                wording.say("cue.door", Map.of("side", wording.side(side), "destination", destination)),
                text -> text.lines()
                        .anyMatch(line -> line.startsWith(start) && line.endsWith(" " + destination + ".")));
    }

    static Cue thing(String name, Wording wording) {
        Pattern listed = Pattern.compile("(^|, | " + wording.say("list.and") + " )\\S+ " + Pattern.quote(name)
                + "($|,| " + wording.say("list.and") + " )");
        return new Cue(
                wording.say("cue.thing", Map.of("name", name)),
                text -> text.lines()
                        .flatMap(line -> wording.read("look.here", line).stream())
                        .anyMatch(blanks ->
                                listed.matcher(blanks.getOrDefault("list", "")).find()));
    }

    static Cue branch(Side side, Wording wording) {
        return new Cue(
                wording.say("cue.branch", Map.of("turn", wording.say("turn." + side.keyword()))),
                text -> runsOn(side, text, wording));
    }

    static Cue end(Wording wording) {
        return new Cue(wording.say("cue.end"), text -> !runsOn(Side.FRONT, text, wording));
    }

    private static boolean runsOn(Side side, String text, Wording wording) {
        return text.lines()
                .flatMap(line -> wording.read("look.onward", line).stream())
                .anyMatch(blanks -> blanks.getOrDefault("list", "").contains(wording.onward(side) + " ("));
    }

    /** The cue that a clause gives. */
    static Optional<Cue> read(String clause, Wording wording) {
        Stream<Cue> doors = Arrays.stream(Side.values()).flatMap(side -> {
            int start = door(side, "", wording).clause.length();
            return clause.length() > start ? Stream.of(door(side, clause.substring(start), wording)) : Stream.empty();
        });
        return Stream.of(
                        Stream.of(end(wording)),
                        Arrays.stream(Side.values()).map(side -> branch(side, wording)),
                        doors,
                        wording
                                .read("cue.thing", clause)
                                .map(blanks -> thing(blanks.getOrDefault("name", ""), wording))
                                .stream())
                .flatMap(cues -> cues)
                .filter(cue -> cue.clause.equals(clause))
                .findFirst();
    }
}
