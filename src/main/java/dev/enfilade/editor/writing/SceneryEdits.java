package dev.enfilade.editor.writing;

import dev.enfilade.editor.document.Document;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.narration.UndescribedNouns;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.locations.Location;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.text.RefusalException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes scenery of the nouns in a place's description. */
public final class SceneryEdits {
    /** A spot is looked for on a grid of so many points each way. */
    private static final int GRID = 16;

    private SceneryEdits() {}

    /** The nouns of a page that are nothing in the game yet; none unless it describes a place. */
    public static List<String> nouns(Draft.Page page, Narration narration) {
        return page.passage() == Passage.DESCRIPTION || page.passage() == Passage.SURROUNDINGS
                ? UndescribedNouns.of(page.id(), narration.story())
                : List.of();
    }

    /**
     * Adds a piece of scenery to a room or to an anchor's location, as one undo step.
     *
     * @return its id
     */
    public static String add(Document document, Analysis analysis, String placeId, String name) {
        Location location = analysis.locations()
                .find(new Spot.In(placeId))
                .filter(found -> !found.shape().isEmpty())
                .orElseThrow(() -> new RefusalException("there is no floor there to put it on"));
        Landmark scenery = new Landmark(
                        document.plan().nextId(ElementKind.LANDMARK),
                        location.level(),
                        name,
                        freeSpot(location, document),
                        Landmark.Type.FIXTURE,
                        "")
                .withTraits(LandmarkTraits.NONE.withScenery(true));
        document.edit("Add scenery", plan -> plan.with(scenery));
        return scenery.id();
    }

    /** The point that has the most room round it, clear of the walls, the place's name and whatever is there. */
    private static Point freeSpot(Location location, Document document) {
        Outline ground = Collections.max(location.shape(), Comparator.comparingDouble(Outline::area));
        IndexedOutline walls = new IndexedOutline(ground);
        Box box = ground.box();
        List<Box> taken = Stream.concat(
                        Stream.of(Box.of(location.at(), location.at())),
                        document.elements().near(box, element -> element.isOn(location.level())).stream()
                                .filter(PointElement.class::isInstance)
                                .map(element -> element instanceof Landmark thing
                                        ? thing.body()
                                                .map(OrientedRectangle::box)
                                                .orElse(thing.box())
                                        : element.box()))
                .toList();
        ToDoubleFunction<Point> room = point -> taken.stream()
                .mapToDouble(other -> other.distance(point))
                .reduce(1.5 * walls.clearance(point), Math::min);
        return IntStream.range(0, GRID * GRID)
                .mapToObj(i -> new Point(
                                box.minX() + box.width() * (i % GRID + 0.5) / GRID,
                                box.minY() + box.height() * (Math.floorDiv(i, GRID) + 0.5) / GRID)
                        .rounded())
                .filter(ground::contains)
                .max(Comparator.comparingDouble(room))
                .orElse(location.at());
    }
}
