package dev.enfilade;

import dev.enfilade.files.PlanReader;
import dev.enfilade.formats.FileException;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Access;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.DelimiterType;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.PropertyMap;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.play.Game;
import dev.enfilade.story.Narration;
import dev.enfilade.story.Story;
import java.nio.file.Path;
import java.util.List;

/** Short ways to write small plans. */
public final class Plans {
    public static final Path SAMPLE = Path.of("samples", "harbour-museum.enfilade");

    public static final Path ADVENTURE = Path.of("samples", "heron-tower.enfilade");

    private Plans() {}

    public static Room room(String id, String name, double x0, double y0, double x1, double y1) {
        return room(id, name, Outline.rectangle(x0, y0, x1, y1));
    }

    public static Room room(String id, String name, Outline outline) {
        return new Room(id, 0, name, "", outline);
    }

    public static Door door(String id, double x, double y) {
        return new Door(id, 0, "", new Point(x, y), 0.9, Door.State.CLOSED);
    }

    public static Landmark thing(String id, String name, double x, double y) {
        return new Landmark(id, 0, name, new Point(x, y), Landmark.Type.PORTABLE, "");
    }

    public static Landmark sign(String id, String text, double x, double y) {
        return new Landmark(id, 0, "", new Point(x, y), Landmark.Type.SIGN, text);
    }

    public static Quest quest(double x, double y, Direction facing, String goalRoom, int turns) {
        return new Quest("q1", "Errand", "", new Spot.At(0, new Point(x, y)), facing, new Spot.In(goalRoom), turns);
    }

    /** A hall, and a kitchen through a door to its east. */
    public static Plan twoRooms() {
        return Plan.of(room("r1", "Hall", 0, 0, 6, 4), room("r2", "Kitchen", 6, 0, 11, 4), door("d1", 6, 2));
    }

    public static Plan read(Path path) {
        try {
            return PlanReader.read(path).plan();
        } catch (FileException e) {
            throw new AssertionError(e);
        }
    }

    public static Game game(Plan plan) {
        Story story = Narration.of(plan).story();
        return new Game(story, story.missions().get(0));
    }

    public static Anchor anchor(String id, String name, double x, double y, double radius) {
        return new Anchor(id, 0, name, new Point(x, y), radius);
    }

    /** A delimiter through x and y in turn. */
    public static Delimiter delimiter(String id, DelimiterType type, double... xy) {
        return new Delimiter(id, 0, "", Shapes.outline(xy).shell(), type, PropertyMap.NONE);
    }

    /** The two rooms, with a locked vault beyond the kitchen whose key is in a shed that leads back only by another door. */
    public static Plan keyPuzzle() {
        return twoRooms()
                .withAll(List.of(
                        room("r3", "Vault", 11, 0, 14, 4),
                        room("r4", "Shed", 0, 4, 11, 7),
                        thing("l1", "brass key", 1, 6),
                        door("d2", 11, 2).withState(Door.State.LOCKED).withAccess(new Access("l1", null)),
                        door("d3", 3, 4).withAccess(new Access("", 0.0)),
                        door("d4", 8.5, 4).withAccess(new Access("", 180.0)),
                        quest(3, 2, Direction.EAST, "r3", 0)));
    }
}
