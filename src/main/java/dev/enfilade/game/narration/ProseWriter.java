package dev.enfilade.game.narration;

import static java.util.Objects.requireNonNull;

import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Noun;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Prose;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.parts.LandmarkTraits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out the {@link Prose} of one floor's places: what their descriptions say already, and what need not be listed. */
final class ProseWriter {
    /** A place with no more kinds of furniture than this lists them all. Wayfinding is meant to be thorough, and lists twice as many. */
    private static final int SHORT_LIST = 6;

    /** A longer list keeps this many of its largest pieces, besides those that matter to the game. */
    private static final int LARGEST = 4;

    private final Plan plan;
    private final Telling telling;

    /** The areas of a floor mostly share their texts, which are read once. */
    private final Map<String, List<Sentence>> read = new HashMap<>();

    private final Map<List<String>, List<String>> nouns = new HashMap<>();

    ProseWriter(Plan plan, Telling telling) {
        this.plan = plan;
        this.telling = telling;
    }

    /**
     * The prose of a place.
     *
     * @param ways for each exit that is no secret, the names of its door and its destination
     * @param whole whether the place is all of its location, so that "a door leads north" can only be said of it
     */
    Prose of(Place place, Map<Direction, List<String>> ways, boolean whole) {
        List<RuleTexts.Text> ruled = telling.ruleTexts().in(place);
        List<String> texts = Stream.of(
                        Stream.of(place.description()),
                        place.location().lineage().stream().map(Place.Within::firstEntry),
                        ruled.stream().map(RuleTexts.Text::said))
                .flatMap(each -> each)
                .filter(text -> !text.isEmpty())
                .toList();
        boolean story =
                plan.narrationSettings().isStory() && !place.description().isEmpty();
        List<String> unlisted = new ArrayList<>(story ? mentioned(place, ruled) : List.of());
        List<Thing> cut = cutFurniture(place, unlisted);
        cut.forEach(thing -> unlisted.add(thing.id()));
        Wording wording = telling.wording();
        List<String> surroundings = plan.narrationSettings().isStory()
                ? telling.grammar().surroundings(place.location().outdoors())
                : List.of();
        return new Prose(
                Stream.concat(nouns.computeIfAbsent(texts, this::nounsOf).stream(), surroundings.stream())
                        .distinct()
                        .toList(),
                story ? givenExits(place, ways, whole) : List.of(),
                List.copyOf(unlisted),
                cut.isEmpty()
                        ? ""
                        : wording.say(
                                "examine.furniture",
                                Map.of(
                                        "list",
                                        wording.list(
                                                cut.stream()
                                                        .map(thing ->
                                                                thing.noun().indefinite())
                                                        .toList(),
                                                "list.and"))));
    }

    private List<Sentence> sentences(String text) {
        return read.computeIfAbsent(text, Sentence::in);
    }

    private List<String> nounsOf(List<String> texts) {
        return texts.stream()
                .flatMap(text -> sentences(text).stream())
                .flatMap(Sentence::nounWords)
                .filter(telling.grammar()::canName)
                .distinct()
                .toList();
    }

    private List<Direction> givenExits(Place place, Map<Direction, List<String>> ways, boolean whole) {
        GivenExits given = new GivenExits(sentences(place.description()));
        return place.exits().stream()
                .map(Place.Exit::direction)
                .filter(direction -> ways.containsKey(direction)
                        && (given.names(direction, ways.get(direction)) || (whole && given.hasAWay(direction))))
                .toList();
    }

    /** The fixtures and windows that are mentioned by the description, and by every text that may take its place. */
    private List<String> mentioned(Place place, List<RuleTexts.Text> ruled) {
        List<StoryObject> objects = Stream.<StoryObject>concat(things(place), place.windows().stream())
                .toList();
        List<List<List<String>>> versions = Stream.concat(
                        Stream.of(place.description()),
                        ruled.stream().filter(RuleTexts.Text::instead).map(RuleTexts.Text::said))
                .map(text -> sentences(text).stream()
                        .flatMap(sentence -> sentence.phrases().stream())
                        .toList())
                .toList();
        Map<String, Long> kinds =
                objects.stream().collect(Collectors.groupingBy(object -> head(object.noun()), Collectors.counting()));
        return objects.stream()
                .filter(object -> !(object instanceof Thing thing) || isPlainFixture(thing))
                .filter(object -> versions.stream()
                        .allMatch(phrases -> phrases.stream()
                                .anyMatch(phrase -> means(
                                        phrase, object.noun(), kinds.getOrDefault(head(object.noun()), 0L) == 1))))
                .map(StoryObject::id)
                .toList();
    }

    private Stream<Thing> things(Place place) {
        return place.things().stream().map(id -> requireNonNull(telling.things().get(id)));
    }

    private static boolean isPlainFixture(Thing thing) {
        return thing.type() == Landmark.Type.FIXTURE && !thing.hidden() && !thing.scenery();
    }

    /** The words of a name up to its noun, in the singular: "chest" for a chest of drawers. */
    private static List<String> upToHead(Noun noun) {
        List<String> words = Grammar.words(noun.name());
        return words.subList(0, words.indexOf("of") > 0 ? words.indexOf("of") : words.size()).stream()
                .map(WordList::singular)
                .toList();
    }

    private static String head(Noun noun) {
        List<String> words = upToHead(noun);
        return words.isEmpty() ? "" : words.get(words.size() - 1);
    }

    /**
     * Whether a phrase means an object: "a lever" and "a great iron lever" mean the iron lever, and "a brass lever" does not.
     *
     * @param alone whether nothing else in the place has the same noun
     */
    private static boolean means(List<String> phrase, Noun noun, boolean alone) {
        List<String> said = phrase.stream().map(WordList::singular).toList();
        List<String> name = upToHead(noun);
        boolean several = WordList.isPlural(phrase.get(phrase.size() - 1));
        return said.get(said.size() - 1).equals(head(noun))
                && (several || !noun.plural())
                && (said.containsAll(name) ? alone || several || name.size() > 1 : alone && name.containsAll(said));
    }

    /** The pieces that a long list of furniture does without. */
    private List<Thing> cutFurniture(Place place, List<String> unlisted) {
        if (place.things().size() <= SHORT_LIST) {
            return List.of();
        }
        List<Landmark> pieces = things(place)
                .filter(thing -> isPlainFixture(thing) && thing.within() == null && !unlisted.contains(thing.id()))
                .flatMap(thing -> plan.find(Landmark.class, thing.id()).stream())
                .filter(landmark -> landmark.furniture() != null)
                .toList();
        if (pieces.size() <= (plan.narrationSettings().isStory() ? SHORT_LIST : 2 * SHORT_LIST)) {
            return List.of();
        }
        Set<String> holders =
                things(place).map(Thing::within).filter(Objects::nonNull).collect(Collectors.toSet());
        Set<String> cut = pieces.stream()
                .sorted(Comparator.comparingDouble(
                        piece -> DistantFurniture.isNotable(piece) ? -DistantFurniture.size(piece) : 0))
                .skip(LARGEST)
                .filter(piece ->
                        !holders.contains(piece.id()) && !telling.named().contains(piece.id()) && isAsCatalogued(piece))
                .map(Landmark::id)
                .collect(Collectors.toSet());
        // To say "among other furniture" in place of one piece would save nothing.
        return cut.size() < 2
                ? List.of()
                : things(place).filter(thing -> cut.contains(thing.id())).toList();
    }

    /** Whether the designer has given a piece no text and no part to play. */
    private boolean isAsCatalogued(Landmark piece) {
        LandmarkTraits traits = piece.traits();
        return (piece.text().isBlank()
                        || piece.text()
                                .equals(Catalogue.of(plan)
                                        .classOf(requireNonNull(piece.furniture()))
                                        .prose()
                                        .text()))
                && traits.power() == LandmarkTraits.Switch.NONE
                && !traits.shines()
                && traits.key() == null
                && traits.appearance().isBlank();
    }
}
