package dev.enfilade.people.conversation;

import dev.enfilade.text.Counting;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a sentence by patterns. Every word must be accounted for, so what it does not wholly understand it leaves alone:
 * "add a desk by the window" does not add one somewhere else.
 */
final class SentenceParser {
    private static final String ROOM =
            "(?:(?:this|that|these|the selected|the current|the|selected)(?: particular)? (?:rooms?|spaces?|areas?|place|selection)(?: here)?|(?:this|that) (?:one|here)|this|that|these|it|them|here|there|room)";
    private static final String WITHIN =
            "(?: (?:in|into|to|for|inside|within|somewhere in|over) " + ROOM + "| in| here| there| somewhere)*";
    private static final String WITHOUT = "(?: (?:from|out of|of|in|from in) " + ROOM
            + "| here| out| away| altogether| entirely| completely| any ?more| any longer| after all)*";
    private static final String WE = "(?:(?:i|we|they|people|you|" + ROOM
            + ") )?(?:(?:really|still|also|probably|definitely|just|will|are going to|am going to|is going to) )*";
    private static final String BE =
            "(?:(?:is|are) (?:going|meant|supposed|intended) to be(?:come)?|(?:is|will be|can be|should be) (?:now )?(?:used|labell?ed|set up|marked|treated) as"
                    + "|(?:will |should |can )?(?:serves?|functions?|acts?|doubles?|works?|counts?) as|(?:will|should|can|could) become|becomes?"
                    + "|(?:will|should|must|can|could|would|shall|needs to|has to|ought to) be|is|are)(?: now| actually| just)?";

    private static final Pattern OPENING = Pattern.compile(
            "^(?:(?:please|pls|kindly|ok|okay|so|now|right|alright|well|oh|hey|hi|hmm|um|actually|also|then|and|just|maybe|perhaps|next|finally|basically"
                    + "|go ahead and|(?:can|could|would|will|shall) (?:you|we|i)(?: mind)?|let us|why not|why do not (?:you|we)|i (?:think|guess|reckon|suppose|have decided)(?: that)?|on second thoughts?"
                    + "|(?:i|we) (?:want|need|would like|would love|have|plan|are going|am going)(?: you)? to|(?:i|we) (?:should|will|can|could|must)|time to|try|do not forget to|remember to|make sure (?:to|that|you)|note that|for the record|fyi|by the way|btw|you (?:can|could|should|may)|feel free to|(?:i|we) (?:am|are|will be)(?= \\w+ing )|be so kind as to|is it possible to)[, ]+)+");
    private static final Pattern CLOSING = Pattern.compile(
            "(?:[, ]+(?:please|pls|thanks|thank you|cheers|ta|basically|really|actually|i think|obviously|mate|then|for me|for us|for now|now|too|as well|instead|from now on|if you can|if you would|if possible|would you|will you|could you|ok|okay))+$");
    private static final Pattern NEGATION = Pattern.compile("\\b(?:not|no longer|no more|no|never|nobody|no one)\\b");
    private static final Pattern BREAK = Pattern.compile(
            "(?i),? (?:so|because|since|and then|then)\\s|,? and (?=add|put|remove|delete|make|furnish)|[,;:!?]\\s|\\.\\s| [-–—] |—");
    private static final Pattern REMARK = Pattern.compile(
            ".*\\b(?:is|are|am|was|looks?|feels?|seems?|too|bit|hates?|likes?|loves?|keen|enough|ugly|cramped|crowded|bare|empty|nobody|mind|sorry|great|good|fine|cool|yes|yeah|asked|wants)\\b.*");
    private static final Pattern PROVISO = Pattern.compile(
            "\\b(?:if|unless|when|once|until|but|except|only|keep|leave|instead|rather|maybe|yet|later|tomorrow|wait|never|cancel|ignore|undo|kidding|should|must|next to|near|by the|beside|behind|against|corner|window|not sure|do not (?:do|add|remove))\\b");

    private record Form(Pattern pattern, Function<MatchResult, Optional<? extends RoomRequest>> reading) {}

    private final PhraseParser phrases;
    private final Predicate<String> namesARoom;
    private final List<Form> forms = new ArrayList<>();

    /**
     * A reader of sentences.
     *
     * @param namesARoom whether some plain words have a room's name among them
     */
    SentenceParser(PhraseParser phrases, Predicate<String> namesARoom) {
        this.phrases = phrases;
        this.namesARoom = namesARoom;
        form(
                "(?:re ?)?furnish(?: " + ROOM
                        + ")?(?: again| afresh)?|(?:add|take|accept|place|use) (?:the |your |some |all the )?(?:suggestions|suggested furniture|furniture)"
                        + WITHIN,
                any -> Optional.of(new RoomRequest.Furnish()));
        form(
                "(?:clear|empty|unfurnish)(?: out)? " + ROOM
                        + "(?: out)?|(?:remove|delete|clear|get rid of|take out) (?:everything|(?:all )?(?:of )?(?:the )?furniture)"
                        + WITHOUT,
                any -> Optional.of(new RoomRequest.Clear()));
        form(
                "(?:replace|swap|exchange|switch|trade)(?: out)? (.+) (?:with|for|by) (.+?)" + WITHIN,
                match -> phrases.quantities(match.group(1))
                        .flatMap(gone ->
                                phrases.quantities(match.group(2)).map(come -> new RoomRequest.Exchange(gone, come))));
        addAdditions();
        addRemovals();
        addLabels();
    }

    private void form(String pattern, Function<MatchResult, Optional<? extends RoomRequest>> reading) {
        forms.add(new Form(Pattern.compile(pattern), reading));
    }

    private void addAdditions() {
        Stream.of(
                        "(?:add|adding|put|putting|place|placing|insert|install|installing|include|bring|bringing|stick|sticking|pop|popping|plonk|plop|bung|slot|fit|squeeze|set up|create|spawn|wheel)(?: in| down| me| us)? (.+?)"
                                + WITHIN,
                        "(?:drop|throw|toss|chuck|get|move)(?: in| me| us) (.+?)" + WITHIN,
                        "(?:drop|throw|toss|chuck|get) ((?!the |that |this |those |all |both |\\S+ of the ).+?) (?:in|into|in here|(?:in|into) "
                                + ROOM + ")",
                        "give (?:me|us|" + ROOM + ") (.+?)" + WITHIN,
                        "(?:have|get|" + WE
                                + "(?:wants?|would like|needs?)) (.+?)(?: to be)? (?:added|put|placed|installed|brought|fitted)"
                                + WITHIN,
                        "(.+?) (?:should|must|can|could|needs? to|has to|have to) (?:go|be added|be put|be placed)(?= in| here)"
                                + WITHIN,
                        "(?:furnish|equip|fit|fit out|kit|kit out|brighten|liven|spruce|fill|dress|decorate|stock|provide)(?: up)? "
                                + ROOM + "(?: out| up)? with (.+)",
                        WE
                                + "(?:needs?|wants?|would like|would love|requires?|could use|could do with|should (?:have|get)|must have|ought to have|needs? to have|(?:is|are) missing|lacks?) (.+?)"
                                + WITHIN,
                        "(?:have|get|how about|what about|there (?:should|must|needs to|ought to) be) ((?!the |that |this ).+?)"
                                + WITHIN,
                        "((?:an?|another|\\d+|" + String.join("|", Counting.NUMBERS) + ") .+?)" + WITHIN
                                + "(?: would be (?:nice|good|great|handy|useful|lovely))?" + WITHIN)
                .forEach(pattern -> form(
                        pattern,
                        match -> phrases.quantities(match.group(1))
                                .map(come -> new RoomRequest.Exchange(List.of(), come))));
    }

    private void addRemovals() {
        Stream.of(
                        "(?:remove|removing|delete|deleting|erase|lose|ditch|scrap|bin|dump|nix|axe|cut|eliminate|discard|trash|get rid of|getting rid of|do away with|do without"
                                + "|(?:take|taking|pull|clear|throw|chuck|toss|rip|haul|strip) (?:out|away)|clear|pull|yank|junk|kill) (.+?)"
                                + WITHOUT,
                        "(?:drop|toss|chuck) ((?:the|that|those|all|both|\\S+ of) .+?)(?: from " + ROOM + ")?",
                        "(?:take|taking|get|move|pull|throw|chuck|clear) (.+?) (?:out|away|out of " + ROOM + "|from "
                                + ROOM + ")",
                        "(.+?)" + WITHOUT
                                + " (?:can|should|must|has to|have to|needs? to|ought to|has got to|have got to) (?:go|be removed|be deleted|be taken out|come out)"
                                + WITHOUT,
                        "(.+?) (?:is|are) (?:not|no longer) (?:needed|wanted|required|necessary)" + WITHOUT,
                        "no (?:more|need for(?= the| that| those)) (.+?)" + WITHOUT,
                        WE
                                + "(?:do not|does not|no longer|will not)(?: really)? (?:needs?|wants?) ((?:the|that|those|these|this) .+?)"
                                + WITHOUT,
                        WE + "(?:wants?|would like|needs?) (.+?) (?:gone|removed|deleted|taken out|taken away|out)"
                                + WITHOUT)
                .forEach(pattern -> form(pattern, match -> removal(match.group(1))));
        form(
                "(?:" + WE + "(?:needs?|wants?) )?(\\S+) (?:fewer|less) (.+?)" + WITHOUT,
                match -> removal(match.group(1) + " " + match.group(2)));
    }

    private Optional<RoomRequest> removal(String words) {
        return phrases.quantities(words).map(gone -> new RoomRequest.Exchange(gone, List.of()));
    }

    private void addLabels() {
        Stream.of(
                        ROOM + " " + BE + " (.+)",
                        "(?:mak(?:e|ing)|turn(?:ing)?|convert(?:ing)?|chang(?:e|ing)|set(?:ting)?|mark(?:ing)?|(?:re)?label(?:l?ing)?|call(?:ing)?|tag|(?:re)?designate|us(?:e|ing)|treat|(?:re)?classify|define|assign|consider|repurpos(?:e|ing)|flag|switch|put|think of)(?: up)? "
                                + ROOM + "(?: up| over| down)?(?: into| in to| as| to be| to)? (.+)",
                        "(?:(?:re)?label|mark|tag|designate|use|convert|change|set|turn|switch) (?:as|to|into) (.+)",
                        "(?:what (?:i|we|you) (?:have|have got|see|are looking at) here is|welcome to) (.+)",
                        "(.+?),? (?:is what )?" + ROOM + "(?: is| will be| should be)?",
                        "(?:(?:set|change|switch|update) )?(?:(?:the|its|" + ROOM
                                + "s?) )?(?:room )?(?:type|label|use|function|purpose|category)(?: (?:of|for) " + ROOM
                                + ")?(?: to| as| is| should be)? (.+)",
                        "(?:i|we|they|the \\w+) (?:wants?|needs?|would like|am using|are using|use) " + ROOM
                                + " (?:to be|to become|to serve as|as|(?:to be )?(?:labell?ed|marked|used|designated|tagged|set up|made|turned|converted)(?: as| into| to)?) (.+)",
                        "(?:put|add|create|make|" + WE + "(?:needs?|wants?)) (an? .+?) here")
                .forEach(pattern ->
                        form(pattern, match -> phrases.label(match.group(1)).map(RoomRequest.Label::new)));
        // With no verb, only the very name of a kind of room is taken for one.
        form(
                "(.+?)(?: here| goes here)?",
                match -> phrases.label(match.group(1)).filter(phrases::isKnown).map(RoomRequest.Label::new));
    }

    /** In small letters, with contractions spelt out and no punctuation but commas. */
    static String plain(String sentence) {
        return sentence.toLowerCase(Locale.ROOT)
                .replace('’', '\'')
                .replaceAll("\\bcan'?t\\b|\\bcannot\\b", "can not")
                .replaceAll("\\bwon't\\b", "will not")
                .replaceAll("n't\\b|(?<=\\bdo|\\bdoes|\\bis)nt\\b", " not")
                .replaceAll("\\blet'?s\\b", "let us")
                .replaceAll(
                        "\\b(it|that|this|here|there|one|room|space)'s\\b(?! (type|label|use|function|purpose))",
                        "$1 is")
                .replace("'d ", " would ")
                .replace("'ll ", " will ")
                .replace("'re ", " are ")
                .replace("'m ", " am ")
                .replace("'ve ", " have ")
                .replace("gonna", "going to")
                .replaceAll("\\bwalk[- ]in (?=closet|wardrobe|pantry|larder)", "")
                .replace("'", "")
                .replace("&", " and ")
                .replaceAll("(?<=\\d)x\\b", " x")
                .replaceAll("(?<![a-z])-(?=\\d)", " minus ")
                .replaceAll("(?<=\\d)\\.(?=\\d)", " point ")
                .replaceAll("[^\\p{L}\\d,]+", " ")
                .replaceAll(" *, *", ", ")
                .strip();
    }

    /** What a sentence asks, in order; nothing if it is not understood. A remark before or after a request is passed over. */
    List<RoomRequest> read(String sentence) {
        Optional<String> name = Renaming.read(sentence, phrases);
        if (name.isPresent()) {
            return List.of(new RoomRequest.Rename(name.get()));
        }
        Optional<RoomRequest> whole = clause(plain(sentence));
        if (whole.isPresent()) {
            return List.of(whole.get());
        }
        List<RoomRequest> requests = new ArrayList<>();
        String topic = "";
        boolean requested = false;
        for (String part :
                BREAK.splitAsStream(sentence).map(SentenceParser::plain).toList()) {
            String clause = topic.isEmpty() ? part : part.replaceFirst("\\b(it|them)\\b", topic);
            Optional<RoomRequest> request = clause(clause);
            // A remark about another room, or about furniture that nothing then refers to, may limit what is asked.
            boolean dangling = !topic.isEmpty() && clause.equals(part) && !requested;
            if (dangling || (request.isEmpty() && (!isRemark(part) || namesARoom.test(part)))) {
                return List.of();
            }
            request.ifPresent(requests::add);
            requested = request.isPresent();
            topic = phrases.mentioned(part).orElse("");
        }
        return topic.isEmpty() || requested ? requests : List.of();
    }

    /** Whether a clause only chats or gives a reason, and neither asks for anything nor limits what is asked. */
    private static boolean isRemark(String clause) {
        String words = OPENING.matcher(clause + " ").replaceFirst("").strip();
        return words.isEmpty()
                || CLOSING.matcher(" " + clause).matches()
                || (REMARK.matcher(words).matches() && !PROVISO.matcher(words).find());
    }

    private Optional<RoomRequest> clause(String whole) {
        String words = CLOSING.matcher(OPENING.matcher(whole).replaceFirst("")).replaceFirst("");
        // "Is this an office?" asks, and does not say.
        if (words.matches(
                "(is|are|does|do(?! (not|away|without))|can|should|what(?! about| (i|we|you) )|which|who|where|why|how(?! about)) .*")) {
            return Optional.empty();
        }
        for (Form form : forms) {
            Matcher matcher = form.pattern.matcher(words);
            Optional<? extends RoomRequest> request =
                    matcher.matches() ? form.reading.apply(matcher) : Optional.empty();
            if (request.isPresent()) {
                return Optional.of(request.get());
            }
        }
        return affordance(whole, words);
    }

    /** The sentence must say that the room is for something: a bare "rest" or "I have work to do" does not. */
    private Optional<RoomRequest> affordance(String whole, String words) {
        long negations = NEGATION.matcher(words).results().count();
        boolean ofTheRoom = Pattern.compile(
                        "\\b(?:" + ROOM + "|allow|enable|used|for|somewhere|place|spot|space|should|can)\\b")
                .matcher(whole)
                .find();
        return phrases.activities(NEGATION.matcher(words).replaceAll(" ").strip())
                .filter(activities -> ofTheRoom
                        && !words.matches(".*\\bnot (just|only|mainly|mostly|really|usually|often)\\b.*")
                        && (negations == 0 || (negations == 1 && activities.size() == 1)))
                .map(activities -> new RoomRequest.Afford(activities, negations == 0));
    }
}
