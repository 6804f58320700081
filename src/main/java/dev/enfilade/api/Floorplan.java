package dev.enfilade.api;

import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.game.directions.RouteDirections;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.hints.Hints;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Story;
import dev.enfilade.incremental.Lazy;
import dev.enfilade.incremental.Work;
import dev.enfilade.locations.LocationGraph;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Quest;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.analysis.PlaceLookup;
import dev.enfilade.space.pathways.RouteOptions;
import dev.enfilade.text.RefusalException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A plan that has been read, with its locations, its routes and its game. Immutable and thread-safe. */
public final class Floorplan {
    private final Plan plan;
    private final Lazy<Narration> narration;

    private Floorplan(Plan plan) {
        this.plan = plan;
        this.narration = new Lazy<>(() -> Narration.of(plan));
    }

    /**
     * Reads a file or a folder, in any format that Enfilade imports.
     *
     * @throws IOException naming the file and what is wrong with it
     */
    public static Floorplan read(Path path) throws IOException {
        try {
            return new Floorplan(PlanReader.read(path).plan());
        } catch (FileException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    public String title() {
        return plan.title();
    }

    public LocationGraph locations() {
        return narration.get().analysis().locations().graph();
    }

    /**
     * The shortest route between two places, each a name, an id, {@code X,Y} or {@code X,Y,LEVEL}; empty if there is none.
     * The second may also be a use, such as "toilets", for the nearest room of it.
     *
     * @throws IllegalArgumentException if there is no such place
     */
    public Optional<Route> route(String from, String to) {
        return route(from, to, 0, false);
    }

    /**
     * The same, for someone who needs some metres of clearance and perhaps cannot take steps.
     *
     * @throws IllegalArgumentException if there is no such place, or the clearance is not from 0 to 20 m
     */
    public Optional<Route> route(String from, String to, double clearance, boolean stepFree) {
        Analysis analysis = narration.get().analysis();
        return analysis.pathways()
                .findNearest(
                        PlaceLookup.point(from, analysis),
                        PlaceLookup.destinations(to, analysis),
                        new RouteOptions(clearance, false, stepFree),
                        Work.TO_THE_END)
                .map(found -> {
                    RouteDirections told = RouteDirections.of(found, narration.get());
                    List<Route.Position> points = found.legs().stream()
                            .flatMap(leg -> leg.withFlight().stream()
                                    .map(point -> new Route.Position(leg.level(), point.x(), point.y())))
                            .toList();
                    return new Route(found.metres(), points, told.locations(), told.instructions());
                });
    }

    /** The names of its quests. */
    public List<String> quests() {
        return plan.all(Quest.class).map(Quest::label).toList();
    }

    /**
     * A new game of the first quest, or of free roaming if there is none.
     *
     * @throws IllegalStateException if it cannot be begun
     */
    public Playthrough play() {
        return begin(plan.all(Quest.class).findFirst().map(Quest::id).orElse(null));
    }

    /**
     * A new game of a quest.
     *
     * @throws IllegalArgumentException if there is no such quest
     * @throws IllegalStateException if it cannot be begun
     */
    public Playthrough play(String quest) {
        return begin(PlaceLookup.named(quest, plan, Quest.class)
                .orElseThrow(() -> new RefusalException("no quest is called " + quest))
                .id());
    }

    private Playthrough begin(@Nullable String questId) {
        Story story = narration.get().story();
        try {
            Game game = new Game(story, story.requireQuest(questId));
            game.hintWith(Hints.onDemand(story, game.quest()));
            return new Playthrough(game);
        } catch (Story.CannotStartException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }
}
