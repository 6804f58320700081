package dev.enfilade.plan;

import java.util.Optional;
import java.util.function.BiFunction;

/**
 * The kind of fix to look for, for a problem with an element of one type. A problem is found early and cheaply, and
 * names its remedy. The fix itself is worked out later by a {@link Finder}, which has the whole analysis.
 */
public final class Remedy<E extends Element> {
    public static final Remedy<Element> DELETE = new Remedy<>(Element.class, Finder::delete);
    public static final Remedy<Room> TRIM = new Remedy<>(Room.class, Finder::trim);
    public static final Remedy<Room> ADD_DOOR = new Remedy<>(Room.class, Finder::addDoor);
    public static final Remedy<WallOpening> MOVE_TO_WALL = new Remedy<>(WallOpening.class, Finder::moveToWall);

    public static final Remedy<Landmark> MOVE_INDOORS = new Remedy<>(Landmark.class, Finder::moveIndoors);
    public static final Remedy<Stairs> ADD_LANDING = new Remedy<>(Stairs.class, Finder::addLanding);
    public static final Remedy<Quest> MAKE_WINNABLE = new Remedy<>(Quest.class, Finder::makeWinnable);

    /** Works out each remedy. A method gives nothing where the remedy would not help. */
    public interface Finder {
        Optional<Problem.Fix> delete(Element element);

        Optional<Problem.Fix> trim(Room room);

        Optional<Problem.Fix> addDoor(Room room);

        Optional<Problem.Fix> moveToWall(WallOpening opening);

        Optional<Problem.Fix> moveIndoors(Landmark landmark);

        Optional<Problem.Fix> addLanding(Stairs stairs);

        Optional<Problem.Fix> makeWinnable(Quest quest);
    }

    private final Class<E> type;
    private final BiFunction<Finder, E, Optional<Problem.Fix>> find;

    private Remedy(Class<E> type, BiFunction<Finder, E, Optional<Problem.Fix>> find) {
        this.type = type;
        this.find = find;
    }

    /** The fix for an element as a plan now has it, which may be later than when its problem was found. */
    public Optional<Problem.Fix> fixFor(String id, Plan plan, Finder finder) {
        return plan.find(type, id).flatMap(element -> find.apply(finder, element));
    }
}
