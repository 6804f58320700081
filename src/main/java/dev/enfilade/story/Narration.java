package dev.enfilade.story;

import dev.enfilade.analysis.Analysis;
import dev.enfilade.analysis.DividedFloor;
import dev.enfilade.analysis.GraphKind;
import dev.enfilade.analysis.Graphs;
import dev.enfilade.areas.Area;
import dev.enfilade.incremental.Revision;
import dev.enfilade.incremental.Table;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Telling;
import dev.enfilade.repair.Doorway;
import dev.enfilade.repair.Floor;
import dev.enfilade.repair.Terrain;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jgrapht.Graph;

/** A plan's analysis with the story told from it. An update tells again only the floors that an edit touched. */
public final class Narration {
    public static final Narration EMPTY =
            new Narration(Analysis.EMPTY, Story.EMPTY, Table.empty(), RoomAliases.NONE, Suites.NONE);

    private final Analysis analysis;
    private final Story story;
    private final Table<Chapter> chapters;
    private final RoomAliases aliases;
    private final Suites suites;

    private Narration(Analysis analysis, Story story, Table<Chapter> chapters, RoomAliases aliases, Suites suites) {
        this.aliases = aliases;
        this.suites = suites;
        this.analysis = analysis;
        this.story = story;
        this.chapters = chapters;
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
        return story.thing(suites.leader(landmarkId));
    }

    public Graph<Graphs.Vertex, Graphs.Edge> graph(GraphKind kind) {
        return Graphs.of(kind, analysis, area -> story.place(area).heading());
    }

    /**
     * The narration of another plan, reusing all of this one that still holds.
     *
     * @throws CancellationException if the work is called off
     */
    public Narration update(Plan plan, Work work) {
        Analysis next = analysis.update(plan, work);
        Telling telling = plan.telling();
        boolean reworded = telling.bearings() != story.telling().bearings()
                || !telling.wording().equals(story.telling().wording());
        Wording wording = reworded ? Wording.of(telling) : story.wording();
        Grammar grammar = reworded ? Grammar.of(telling.wording()) : story.grammar();
        RoomAliases nowAliases =
                reworded || RoomAliases.differ(plan(), plan) ? RoomAliases.of(plan, wording, grammar) : aliases;

        Revision<Thing> things = new Revision<>(story.things());
        Set<String> landmarks = new LinkedHashSet<>(next.revised().landmarks());
        landmarks.addAll(reworded ? story.things().keySet() : Set.of());
        Suites nowSuites = suites.update(analysis, next);
        Set<String> regrouped = nowSuites.differences(suites);
        landmarks.addAll(regrouped);
        if (!regrouped.isEmpty()) {
            plan.all(Landmark.class)
                    .filter(held -> regrouped.contains(held.traits().within()))
                    .forEach(held -> landmarks.add(held.id()));
        }
        for (String id : landmarks) {
            things.set(
                    id,
                    next.sightings()
                            .find(id)
                            .filter(sighting -> nowSuites.leader(id).equals(id))
                            .map(sighting -> Thing.of(sighting, nowSuites, wording, grammar))
                            .orElse(null));
        }
        Table<Thing> nowThings = things.result();
        Set<String> floors = withNeighbours(next);
        if (reworded) {
            floors.addAll(chapters.keySet());
        }
        regrouped.forEach(id -> next.sightings().find(id).ifPresent(piece -> floors.addAll(piece.floors())));
        nowAliases.differences(aliases).forEach(id -> floors.addAll(naming(id, next)));
        Map<String, Chapter> told = work.each(
                floors,
                id -> next.floors()
                        .find(id)
                        .map(floor -> new ChapterWriter(next, floor, nowThings, nowAliases, wording, grammar).write()));

        Revision<Chapter> nextChapters = new Revision<>(chapters);
        floors.forEach(id -> nextChapters.set(id, told.get(id)));
        List<Chapter> gone = nextChapters.changed().stream()
                .map(id -> chapters.getOrDefault(id, Chapter.NONE))
                .toList();
        List<Chapter> come = nextChapters.changed().stream()
                .map(id -> told.getOrDefault(id, Chapter.NONE))
                .toList();
        Table<Place> places = replace(story.places(), gone, come, Chapter::places, Place::id);
        Table<Gate> gates = replace(story.gates(), gone, come, Chapter::gates, Gate::id);
        Story retold = new Story(
                plan.title(),
                plan.imprint(),
                telling,
                plan.levels(),
                places,
                gates,
                nowThings,
                things.changed().isEmpty() ? story.stowage() : Stowage.of(nowThings),
                List.of(),
                Map.of(),
                wording,
                grammar);
        return new Narration(next, new Missions(next, retold).added(), nextChapters.result(), nowAliases, nowSuites);
    }

    /** The floors that speak of a room or an anchor by name: its own, and those through its doors. */
    private static List<String> naming(String id, Analysis analysis) {
        Terrain terrain = analysis.terrain();
        Stream<String> held = analysis.areaAt(new Spot.In(id)).map(Area::floorId).stream();
        return Stream.concat(held, terrain.floorsOf(id).stream().map(Floor::id))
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
            DividedFloor was = analysis.floors().find(id).orElse(null);
            DividedFloor is = next.floors().find(id).orElse(null);
            if (was != null && is != null) {
                is.doorways().stream()
                        .filter(doorway -> !face(was, doorway).equals(face(is, doorway)))
                        .forEach(doorway -> doorway.sides().forEach(side -> floors.add(side.floorId())));
            }
        }
        return floors;
    }

    /** What a floor shows of itself through a door. */
    private static List<String> face(DividedFloor floor, Doorway doorway) {
        boolean far = !doorway.near().floorId().equals(floor.id());
        return List.of(
                floor.floor().room().label(),
                floor.layout()
                        .approach(doorway.id(), far)
                        .map(approach -> approach.area().id())
                        .orElse(""));
    }

    private static <T> Table<T> replace(
            Table<T> all,
            List<Chapter> gone,
            List<Chapter> come,
            Function<Chapter, List<T>> items,
            Function<T, String> id) {
        Map<String, T> fresh = new HashMap<>();
        come.forEach(chapter -> items.apply(chapter).forEach(item -> fresh.put(id.apply(item), item)));
        Revision<T> revision = new Revision<>(all);
        gone.forEach(
                chapter -> items.apply(chapter).stream().map(id).forEach(key -> revision.set(key, fresh.get(key))));
        fresh.forEach(revision::set);
        return revision.result();
    }
}
