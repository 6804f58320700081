package dev.enfilade.people.conversation;

import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.catalogue.LayoutPlan;
import dev.enfilade.people.knowledge.KnowledgeBase;
import dev.enfilade.people.knowledge.TermMapping;
import dev.enfilade.people.knowledge.WordNetLexicon;
import dev.enfilade.plan.usage.Activity;
import dev.enfilade.text.Counting;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads the parts of a sentence: lists of furniture, labels and activities. Each is read whole, or not at all.
 *
 * @param unknown is told each noun that is counted like furniture, and is none
 */
record PhraseParser(KnowledgeBase knowledge, Catalogue catalogue, Consumer<String> unknown) {
    /** A word must be a name of its class or activity, or a synonym of one. */
    private static final double SURE = 0.65;

    private static final int MOST = 200;

    private static final String ADORNMENT =
            "second|third|further|more|new|extra|additional|other|spare|nice|good|decent|proper|simple|basic|regular|standard|plain|old|ugly|big|large|small|little|comfy|comfortable|cosy|cozy|lovely|wooden|potted|main|shared|existing|remaining|single";

    /** A noun phrase that has one of these says more than which thing is meant. */
    private static final Pattern CONNECTIVE = Pattern.compile(
            ".*\\b(in|on|at|to|for|from|with|without|by|near|next|beside|behind|under|over|between|against|opposite|but|except|or|and|not|no|if|than|too|very|is|are|the|a|an|half|some|any|few|fewer|less|most|each|every|left|right|first|last|\\d+|"
                    + String.join("|", Counting.NUMBERS) + ")\\b.*");

    private static final Map<String, Integer> AMOUNTS = Map.of(
            "a couple",
            2,
            "a pair",
            2,
            "both",
            2,
            "couple",
            2,
            "a trio",
            3,
            "half a dozen",
            6,
            "a dozen",
            12,
            "another",
            1,
            "an",
            1,
            "a",
            1);

    private static final Pattern QUANTITY =
            Pattern.compile("(?:(?:just|only|exactly|maybe|about) )?(?:another (?=(?:\\d+|"
                    + String.join("|", Counting.NUMBERS) + ") ))?"
                    + "(?<amount>a couple|a pair|couple|a trio|half a dozen|a dozen|another|an?|\\d{1,3}|"
                    + String.join("|", Counting.NUMBERS) + "|all|both|every|each)?"
                    + " ?(?:x |(?:more )?of )?(?<the>(?:the|this|that|these|those|our|my) )?(?:(?<stated>\\d{1,3}|"
                    + String.join("|", Counting.NUMBERS)
                    + ") )?(?<![a-z])(?<noun>[a-z ]+?)(?: x ?(?<times>\\d{1,3}))?");

    /** The words that a sentence about an activity is built round. */
    private static final Set<String> SCAFFOLD = Set.copyOf(List.of(
            ("a an the some their our your my his her this that it is are be being been will would should can could may might must going gonna to "
                            + "for in here there where which as of and or also too with up down use used using meant intended designed reserved suitable suited good great fine ok okay ideal perfect "
                            + "mainly mostly usually often just people person we they you i everyone everybody anyone folks staff students employees visitors guests users residents occupants "
                            + "workers team teams colleagues teachers professors kids children come go sit gather able allowed allow allows let lets enable support supports afford affords permit make mark set "
                            + "happen happens take takes taking place held hold holds holding host hosts hosting have has having get gets getting do does doing done give gives giving given grab "
                            + "room space spot area somewhere one want need needs like each other together quick quiet casual focused activity purpose all kind out possible supposed usable available dedicated handy flag tag designate note bit little lot well place spaces places corner basically primarily really sure so while during between shifts sessions hours day days time times on at from into head pop drop stop spend time there them its things stuff own proper good nice short few regular weekly daily informal formal small big large group groups doubles double serves serve exists list option permitted expected expect want wants like plan intend")
                    .split(" ")));

    private static final Map<String, String> IDIOMS = new TreeMap<>(Map.of(
            "put \\w+ feet up|lie down|wind down|kick back|take it easy", "rest",
            "catch(ing)? up|shoot the breeze|hang(ing)? out", "chat",
            "(lunch|coffee) breaks?|a bite( to eat)?", "eat",
            "get together|stand ?ups?", "meet",
            "desk work", "work",
            "(give|gives|giving) (a talk|talks)", "lecture"));

    /** The last piece of furniture that some words speak of, with "the". */
    Optional<String> mentioned(String words) {
        return Pattern.compile("\\b(?:the|that|those) (?:[a-z]+ )??[a-z]+\\b")
                .matcher(words)
                .results()
                .map(MatchResult::group)
                .filter(phrase -> quantity(phrase).isPresent())
                .reduce((first, last) -> last);
    }

    private TermMapping mapping() {
        return knowledge.mapping(catalogue);
    }

    /** A list such as "three desks and a lamp". */
    Optional<List<RoomRequest.Quantity>> quantities(String words) {
        List<Optional<RoomRequest.Quantity>> read = Pattern.compile(" *(?:, and |,| and | plus | as well as ) *")
                .splitAsStream(words)
                .map(this::quantity)
                .toList();
        return read.isEmpty() || read.contains(Optional.empty())
                ? Optional.empty()
                : Optional.of(read.stream().map(Optional::orElseThrow).toList());
    }

    private Optional<RoomRequest.Quantity> quantity(String words) {
        Matcher parts = QUANTITY.matcher(words.strip());
        if (!parts.matches()) {
            return Optional.empty();
        }
        String noun = parts.group("noun").strip();
        // "A second sofa" is one more, but "the second sofa" is one that cannot be told.
        if (parts.group("the") != null && noun.matches("(second|third) .*")) {
            return Optional.empty();
        }
        String amount = Stream.of("times", "amount", "stated")
                .map(parts::group)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
        boolean plural = !WordNetLexicon.wordNet().singular(noun).equals(noun);
        RoomRequest.Extent extent = amount.matches("all|every|each") || (amount.isEmpty() && plural)
                ? RoomRequest.Extent.ALL
                : amount.matches("|both") || amount.equals(parts.group("stated"))
                        ? RoomRequest.Extent.THE
                        : RoomRequest.Extent.SOME;
        int count = amount.matches("|all|every|each")
                ? 1
                : AMOUNTS.getOrDefault(
                        amount,
                        amount.matches("\\d+") ? Integer.parseInt(amount) : Counting.NUMBERS.indexOf(amount) + 1);
        Optional<RoomRequest.Quantity> known = Stream.of(noun, bare(noun))
                .map(WordNetLexicon.wordNet()::singular)
                .filter(term ->
                        count != 0 && count <= MOST && isPlain(term) && (term.equals(bare(term)) || isName(term)))
                .filter(term -> mapping().classes(term).stream().anyMatch(match -> match.similarity() >= SURE))
                .findFirst()
                .map(term -> new RoomRequest.Quantity(
                        term,
                        extent,
                        count,
                        !term.equals(WordNetLexicon.wordNet().singular(noun))));
        if (known.isEmpty() && !amount.isEmpty() && count != 0 && count <= MOST && isPlain(noun) && !isPlace(noun)) {
            unknown.accept(bare(noun));
        }
        return known;
    }

    private boolean isName(String term) {
        return catalogue.find(term.replace(' ', '-')).isPresent();
    }

    private static String bare(String noun) {
        return noun.replaceFirst("^((" + ADORNMENT + ") )+", "");
    }

    private static boolean isPlain(String noun) {
        return noun.matches("[a-z]+( [a-z]+){0,2}") && !CONNECTIVE.matcher(noun).matches();
    }

    /** A kind of room, such as "our new meeting room". */
    Optional<String> label(String words) {
        String noun = bare(words.strip().replaceFirst("^(an?|the|our|my|their|another) ", ""));
        // "Meetings" are what happens in a room, and not what it is.
        String singular = isPlain(noun)
                        && (WordNetLexicon.wordNet().singular(noun).equals(noun)
                                || activities(noun.replaceFirst(".* ", "")).isEmpty())
                ? WordNetLexicon.wordNet().singular(noun)
                : "";
        // An "office room" is an office.
        String shorter = singular.replaceFirst(" (room|space|area)$", "");
        return Stream.of(singular, shorter)
                .filter(this::isKnown)
                .findFirst()
                .or(() -> Optional.of(singular).filter(this::isPlace).filter(place -> isNoun(words)));
    }

    /** "Dark" and "square" are places too, but without an article they say what a room is like. */
    private static boolean isNoun(String words) {
        String head = words.strip().replaceFirst(".* ", "");
        return words.strip().matches("(an?|the|our|my|their|another) .*")
                || !WordNetLexicon.wordNet().isAdjective(head);
    }

    boolean isKnown(String label) {
        return isPlain(label)
                && !label.matches("room|space|area|place")
                && (catalogue
                                .planLabelled(label)
                                .filter(plan -> plan.kind() == LayoutPlan.Kind.PLAN)
                                .isPresent()
                        || (knowledge.isSpace(label) && isPlace(label)));
    }

    private boolean isPlace(String label) {
        String head = label.replaceFirst(".* ", "");
        return isPlain(label)
                && (head.matches("room|space|area|place")
                        ? !head.equals(label) && (head.equals("room") || knowledge.isSpace(label))
                        : WordNetLexicon.wordNet().isPlace(label)
                                || WordNetLexicon.wordNet().isPlace(head)
                                || catalogue.planFor(head).isPresent());
    }

    /** The activities that some words speak of, if they speak of nothing else. */
    Optional<Set<Activity>> activities(String words) {
        // "Their lounge" and "a study" are rooms, though the words can be deeds.
        if (Pattern.compile("\\b(?:an?|the|their|our|my) (?:\\w+ )?(?:lounge|study)\\b(?! (?:space|area|spot))")
                .matcher(words)
                .find()) {
            return Optional.empty();
        }
        Set<Activity> activities = EnumSet.noneOf(Activity.class);
        for (String word : Pattern.compile("[ ,]+")
                .splitAsStream(IDIOMS.entrySet().stream()
                        .reduce(
                                words,
                                (text, idiom) -> text.replaceAll(idiom.getKey(), idiom.getValue()),
                                (one, other) -> other))
                .filter(each -> !SCAFFOLD.contains(each))
                .toList()) {
            Optional<Activity> activity = Stream.of(
                            word,
                            WordNetLexicon.wordNet().infinitive(word),
                            WordNetLexicon.wordNet().singular(word))
                    .flatMap(form -> mapping().activity(form).stream())
                    .filter(match -> match.similarity() >= SURE)
                    .max(Comparator.comparingDouble(TermMapping.Match::similarity))
                    .map(TermMapping.Match::target);
            if (activity.isEmpty()
                    && !WordNetLexicon.wordNet()
                            .isPerson(WordNetLexicon.wordNet().singular(word))) {
                return Optional.empty();
            }
            activity.ifPresent(activities::add);
        }
        return Optional.of(activities).filter(found -> !found.isEmpty());
    }
}
