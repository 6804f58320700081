package dev.enfilade.story;

import dev.enfilade.analysis.Analysis;
import dev.enfilade.analysis.DividedFloor;
import dev.enfilade.analysis.GraphKind;
import dev.enfilade.analysis.Graphs;
import dev.enfilade.analysis.Sighting;
import dev.enfilade.areas.Area;
import dev.enfilade.incremental.Revision;
import dev.enfilade.incremental.Table;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.repair.Doorway;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jgrapht.Graph;

/** A plan's analysis with the story told from it. An update tells again only the floors that an edit touched. */
public final class Narration {
    public static final Narration EMPTY = new Narration(Analysis.EMPTY, Story.EMPTY, Table.empty());

    private final Analysis analysis;
    private final Story story;
    private final Table<Chapter> chapters;

    private Narration(Analysis analysis, Story story, Table<Chapter> chapters) {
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
        Revision<Thing> things = new Revision<>(story.things());
        for (String id : next.revised().landmarks()) {
            things.set(id, next.sightings().find(id).map(this::thing).orElse(null));
        }
        Table<Thing> nowThings = things.result();
        Set<String> floors = withNeighbours(next);
        Map<String, Chapter> told = work.each(
                floors,
                id -> next.floors()
                        .find(id)
                        .map(floor ->
                                new ChapterWriter(next, floor, nowThings, story.wording(), story.grammar()).write()));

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
                plan.levels(),
                places,
                gates,
                nowThings,
                Missions.of(next, places, story.wording()),
                story.wording(),
                story.grammar());
        return new Narration(next, retold, nextChapters.result());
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

    private Thing thing(Sighting sighting) {
        Landmark landmark = sighting.landmark();
        boolean sign = landmark.type() == Landmark.Type.SIGN;
        String name =
                landmark.name().isBlank() ? story.wording().say(sign ? "name.sign" : "name.thing") : landmark.name();
        Noun noun = Noun.of(name, sign ? story.grammar().signWords() : List.of(), story.wording(), story.grammar());
        Area home = sighting.area();
        return new Thing(
                landmark.id(), noun, landmark.type(), landmark.text().strip(), home == null ? null : home.id());
    }
}
