package dev.enfilade.game.narration;

import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Noun;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.Containment;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Rulebook;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.Thing;
import dev.enfilade.incremental.PersistentTable;
import dev.enfilade.incremental.TableRevision;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.settings.NarrationSettings;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.analysis.BuildingGraphs;
import dev.enfilade.space.analysis.GraphKind;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.areas.DecomposedFloor;
import dev.enfilade.space.repair.Aperture;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jspecify.annotations.Nullable;

/**
 * A plan's analysis together with the story that is made from it. An update makes again only the floors that an edit
 * touched.
 */
public final class Narration {
    public static final Narration EMPTY = new Narration(
            Analysis.EMPTY,
            Story.EMPTY,
            PersistentTable.empty(),
            RoomAliases.NONE,
            FurnitureGroups.NONE,
            RuleTexts.NONE);

    private final Analysis analysis;
    private final Story story;
    private final PersistentTable<FloorStory> floorStorys;
    private final RoomAliases aliases;
    private final FurnitureGroups groups;
    private final RuleTexts ruleTexts;

    private Narration(
            Analysis analysis,
            Story story,
            PersistentTable<FloorStory> floorStorys,
            RoomAliases aliases,
            FurnitureGroups groups,
            RuleTexts ruleTexts) {
        this.ruleTexts = ruleTexts;
        this.aliases = aliases;
        this.groups = groups;
        this.analysis = analysis;
        this.story = story;
        this.floorStorys = floorStorys;
    }

    public static Narration of(Plan plan) {
        return EMPTY.update(plan, Work.TO_THE_END);
    }

    public Plan plan() {
        return analysis.plan();
    }

    public Analysis analysis() {
        return analysis;
    }

    public Story story() {
        return story;
    }

    /** The thing that a landmark is, or is one of. */
    public Thing thingFor(String landmarkId) {
        return story.thing(groups.leader(landmarkId));
    }

    public Graph<BuildingGraphs.Vertex, BuildingGraphs.Edge> graph(GraphKind kind) {
        return BuildingGraphs.of(kind, analysis, area -> story.place(area).heading());
    }

    /**
     * The narration of another plan, reusing all of this one that still holds.
     *
     * @throws CancellationException if the work is called off
     */
    public Narration update(Plan plan, Work work) {
        Analysis next = analysis.update(plan, work);
        NarrationSettings narrationSettings = plan.narrationSettings();
        boolean reworded = narrationSettings.bearings()
                        != story.narrationSettings().bearings()
                || !narrationSettings.player().equals(story.narrationSettings().player())
                || narrationSettings.style() != story.narrationSettings().style()
                || !narrationSettings.verbs().equals(story.narrationSettings().verbs())
                || !narrationSettings.wording().equals(story.narrationSettings().wording());
        Wording wording = reworded ? Wording.of(narrationSettings) : story.wording();
        Grammar grammar = reworded ? Grammar.of(narrationSettings) : story.grammar();
        RoomAliases nowAliases =
                reworded || RoomAliases.differ(plan(), plan) ? RoomAliases.of(plan, wording, grammar) : aliases;

        TableRevision<Thing> things = new TableRevision<>(story.things());
        Set<String> landmarks = new LinkedHashSet<>(next.revised().landmarks());
        landmarks.addAll(reworded ? story.things().keySet() : Set.of());
        FurnitureGroups nowGroups = groups.update(analysis, next);
        Set<String> regrouped = nowGroups.differences(groups);
        landmarks.addAll(regrouped);
        if (!regrouped.isEmpty()) {
            plan.all(Landmark.class)
                    .filter(held -> held.traits().within() != null
                            && regrouped.contains(held.traits().within()))
                    .forEach(held -> landmarks.add(held.id()));
        }
        for (String id : landmarks) {
            things.set(
                    id,
                    next.sightings()
                            .find(id)
                            .filter(sighting -> nowGroups.leader(id).equals(id))
                            .map(sighting -> LandmarkThings.of(sighting, nowGroups, wording, grammar))
                            .map(thing -> narrationSettings.isStory() ? alsoInTheSingular(thing) : thing)
                            .orElse(null));
        }
        Set<String> floors = withNeighbours(next);
        Map<String, Thing> steps = StairObjects.steps(next, wording, grammar);
        floors.addAll(replaceSteps(steps, next, things));
        PersistentTable<Thing> nowThings = things.result();
        if (reworded || !plan.libraries().equals(plan().libraries())) {
            floors.addAll(floorStorys.keySet());
        }
        RuleTexts nowRuleTexts = RuleTexts.of(next);
        nowRuleTexts
                .differences(ruleTexts)
                .forEach(id -> floors.addAll(next.area(id).isPresent() ? List.of(Area.floorOf(id)) : naming(id, next)));
        Stream.concat(groups.named().stream(), nowGroups.named().stream())
                .filter(id -> groups.named().contains(id) != nowGroups.named().contains(id))
                .forEach(id -> next.sightings().find(id).ifPresent(piece -> floors.addAll(piece.floors())));
        regrouped.forEach(id -> next.sightings().find(id).ifPresent(piece -> floors.addAll(piece.floors())));
        Set<String> renamed = new HashSet<>(next.locations().revised());
        nowAliases.differences(aliases).forEach(id -> renamed.addAll(naming(id, next)));
        floors.addAll(renamed);
        floors.addAll(withChangedWindows(next, renamed, landmarks));
        Map<String, List<Thing>> stepsByFloor = steps.values().stream()
                .sorted(Comparator.comparing(Thing::id, Element.ID_ORDER))
                .collect(Collectors.groupingBy(Narration::floorOf));
        Telling telling = new Telling(nowThings, nowAliases, nowRuleTexts, nowGroups.named(), wording, grammar);
        Map<String, FloorStory> told = work.each(
                floors,
                id -> next.floors()
                        .find(id)
                        .map(floor -> new FloorNarrator(next, floor, telling)
                                .write(stepsByFloor.getOrDefault(id, List.of()))));

        TableRevision<FloorStory> nextFloorStorys = new TableRevision<>(floorStorys);
        floors.forEach(id -> nextFloorStorys.set(id, told.get(id)));
        List<FloorStory> gone = nextFloorStorys.changed().stream()
                .map(id -> floorStorys.getOrDefault(id, FloorStory.NONE))
                .toList();
        List<FloorStory> come = nextFloorStorys.changed().stream()
                .map(id -> told.getOrDefault(id, FloorStory.NONE))
                .toList();
        PersistentTable<Place> places = replace(story.places(), gone, come, FloorStory::places, Place::id);
        PersistentTable<StoryDoor> doors = replace(story.doors(), gone, come, FloorStory::doors, StoryDoor::id);
        Map<String, Thing> disguises = Disguises.of(plan, doors, places, wording, grammar);
        story.containment().scenery().stream()
                .filter(StoryDoor::isDisguise)
                .forEach(id -> things.set(id, disguises.get(id)));
        disguises.forEach(things::set);
        PersistentTable<Thing> allThings = things.result();
        Containment containment = things.changed().isEmpty() ? story.containment() : Containment.of(allThings);
        Story retold = new Story(
                plan.title(),
                plan.metadata(),
                narrationSettings,
                plan.levels(),
                places,
                doors,
                allThings,
                containment,
                Map.of(),
                Rulebook.NONE,
                List.of(),
                Map.of(),
                wording,
                grammar);
        Rulebook rules = new RuleResolver(next, retold).rulebook();
        Story ruled = retold.withRules(rules).withScenery(sceneryByRoom(retold, rules));
        return new Narration(
                next,
                new QuestResolver(next, ruled).added(),
                nextFloorStorys.result(),
                nowAliases,
                nowGroups,
                nowRuleTexts);
    }

    /** In a story one can "light match", where there are matches. */
    private static Thing alsoInTheSingular(Thing thing) {
        Noun noun = thing.noun();
        if (!noun.plural()) {
            return thing;
        }
        List<String> words = Stream.concat(
                        noun.words().stream(),
                        Grammar.words(noun.name()).stream().map(WordList::singular))
                .distinct()
                .toList();
        return thing.withNoun(
                new Noun(noun.name(), noun.definite(), noun.article(), true, noun.is(), noun.spoken(), words));
    }

    /** The scenery that each room has at the start, or that a rule may bring there. */
    private static Map<String, List<String>> sceneryByRoom(Story story, Rulebook rules) {
        Map<String, List<String>> byRoom = new HashMap<>();
        BiConsumer<Thing, @Nullable String> add = (thing, place) -> Optional.ofNullable(place)
                .map(story.places()::get)
                .map(Place::roomId)
                .ifPresent(room ->
                        byRoom.computeIfAbsent(room, same -> new ArrayList<>()).add(thing.id()));
        story.containment().scenery().stream().map(story::thing).forEach(thing -> add.accept(thing, thing.home()));
        rules.effects()
                .forEach(effect -> Optional.ofNullable(story.things().get(effect.subject()))
                        .filter(Thing::scenery)
                        .ifPresent(thing -> add.accept(thing, effect.destination())));
        return Map.copyOf(byRoom);
    }

    /** The floors that speak of a room or an anchor by name: its own, and those through its doors. */
    private static List<String> naming(String id, Analysis analysis) {
        FloorNetwork floorNetwork = analysis.floorNetwork();
        Stream<String> held = analysis.areaAt(new Spot.In(id)).map(Area::floorId).stream();
        return Stream.concat(held, floorNetwork.floorsOf(id).stream().map(RoomFloor::id))
                .map(analysis.floors()::get)
                .flatMap(floor -> Stream.concat(
                        Stream.of(floor.id()),
                        floor.doorways().stream()
                                .flatMap(doorway -> doorway.sides().stream())
                                .map(Doorway.Side::floorId)))
                .toList();
    }

    /** A floor's exits name the area and the room behind each door, so it is told again when one of those changes. */
    private Set<String> withNeighbours(Analysis next) {
        Set<String> floors = new LinkedHashSet<>(next.revised().floors());
        for (String id : next.revised().floors()) {
            DecomposedFloor was = analysis.floors().find(id).orElse(null);
            DecomposedFloor is = next.floors().find(id).orElse(null);
            if (was != null && is != null) {
                is.doorways().stream()
                        .filter(doorway -> !face(was, doorway).equals(face(is, doorway)))
                        .forEach(doorway -> doorway.sides().forEach(side -> floors.add(side.floorId())));
            }
        }
        return floors;
    }

    /** Puts the fixtures for a few steps in place of the last ones, and gives the floors on which they differ. */
    private List<String> replaceSteps(Map<String, Thing> steps, Analysis next, TableRevision<Thing> things) {
        Set<String> ids = new HashSet<>(steps.keySet());
        plan().all(Stairs.class)
                .map(Stairs::id)
                .filter(id -> next.sightings().find(id).isEmpty())
                .forEach(ids::add);
        List<String> floors = new ArrayList<>();
        for (String id : ids) {
            Thing was = story.things().get(id);
            Thing is = steps.get(id);
            things.set(id, is);
            if (!Objects.equals(was, is)) {
                Stream.concat(Stream.ofNullable(was), Stream.ofNullable(is))
                        .map(Narration::floorOf)
                        .forEach(floors::add);
            }
        }
        return floors;
    }

    private static String floorOf(Thing thing) {
        return Area.floorOf(Objects.requireNonNullElse(thing.home(), ""));
    }

    /** The floors whose windows changed, or look onto some floors, or have or had some landmarks in view. */
    private Set<String> withChangedWindows(Analysis next, Set<String> floors, Set<String> landmarks) {
        Set<Aperture> apertures =
                new HashSet<>(next.locations().building().walls().revisedApertures());
        for (Analysis version : List.of(analysis, next)) {
            floors.forEach(id ->
                    version.floors().find(id).ifPresent(floor -> apertures.addAll(Outlook.onto(floor.floor(), next))));
            landmarks.stream()
                    .flatMap(id -> version.sightings().find(id).stream())
                    .forEach(sighting -> sighting.lookouts().forEach(lookout -> apertures.add(lookout.aperture())));
        }
        return apertures.stream()
                .flatMap(aperture -> Outlook.floorsAt(aperture, next))
                .collect(Collectors.toSet());
    }

    /** What a floor shows of itself through a door. */
    private static List<String> face(DecomposedFloor floor, Doorway doorway) {
        boolean far = !doorway.near().floorId().equals(floor.id());
        return List.of(
                floor.floor().room().label(),
                floor.layout()
                        .approach(doorway.id(), far)
                        .map(approach -> approach.area().id())
                        .orElse(""));
    }

    private static <T> PersistentTable<T> replace(
            PersistentTable<T> all,
            List<FloorStory> gone,
            List<FloorStory> come,
            Function<FloorStory, List<T>> items,
            Function<T, String> id) {
        Map<String, T> fresh = new HashMap<>();
        come.forEach(floorStory -> items.apply(floorStory).forEach(item -> fresh.put(id.apply(item), item)));
        TableRevision<T> revision = new TableRevision<>(all);
        gone.forEach(floorStory ->
                items.apply(floorStory).stream().map(id).forEach(key -> revision.set(key, fresh.get(key))));
        fresh.forEach(revision::set);
        return revision.result();
    }
}
