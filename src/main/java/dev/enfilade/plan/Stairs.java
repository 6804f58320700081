package dev.enfilade.plan;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.parts.DoorText;
import dev.enfilade.plan.parts.Flight;
import dev.enfilade.plan.parts.FlightShape;
import dev.enfilade.plan.parts.StairAccess;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stairs, a ramp, an escalator or a lift. They stop at every level, from their own to their top, that has floor for them.
 * Where the top is their own level, they are a few steps or a ramp between floors that are nearly level.
 *
 * @param at their foot
 * @param flight their shape; absent for a lift, and for stairs that are only marked by a point
 */
@RecordBuilder
public record Stairs(
        String id,
        int level,
        String name,
        Point at,
        int top,
        Type type,
        double width,
        @Nullable Flight flight,
        StairAccess access,
        DoorText text)
        implements PointElement, StairsBuilder.With {
    public static final double USUAL_WIDTH = 1.1;

    /** When ways are compared, going up or down a level counts as this many metres on the flat. */
    public static final double STOREY = 6;

    public enum Type {
        STAIRS,
        RAMP,
        ESCALATOR,
        LIFT
    }

    public Stairs {
        if (top < level || (top == level && flight == null)) {
            throw new RefusalException("the top level must be above the bottom level");
        }
        if (!(width > 0)) {
            throw new RefusalException("the width of stairs or a lift must be more than 0");
        }
        if (type == Type.LIFT && flight != null) {
            throw new RefusalException("a lift goes straight up, and has no flight");
        }
    }

    /** Stairs or a lift at one point. */
    public Stairs(String id, int level, String name, Point at, int top, boolean lift, double width) {
        this(id, level, name, at, top, lift ? Type.LIFT : Type.STAIRS, width, null, StairAccess.ANY, DoorText.NONE);
    }

    public boolean lift() {
        return type == Type.LIFT;
    }

    public boolean isSpiral() {
        return flight != null && flight.spiral();
    }

    public boolean isPrivate() {
        return access.isPrivate();
    }

    public Stairs withIsPrivate(boolean isPrivate) {
        return withAccess(access.withIsPrivate(isPrivate));
    }

    /** The line that one walks, from the foot to the head; one point if they have no flight. */
    public List<Point> line() {
        return flight == null ? List.of(at) : flight.from(at);
    }

    /** Where one steps off at the top. */
    public Point head() {
        List<Point> line = line();
        return line.get(line.size() - 1);
    }

    /** A point just on the bottom step. A flight that begins at a wall has its foot in the room that holds this. */
    public Point firstStep() {
        return flight == null ? at : justAlong(at, line().get(1));
    }

    /** A point just on the top step. */
    public Point lastStep() {
        List<Point> line = line();
        return flight == null ? at : justAlong(head(), line.get(line.size() - 2));
    }

    private static Point justAlong(Point end, Point next) {
        return end.plus(next.minus(end).unit().times(0.01)).rounded();
    }

    /** Whether they are a few steps or a ramp that stay on one level. */
    public boolean withinLevel() {
        return top == level;
    }

    /** Whether a wheelchair can take them. */
    public boolean isStepFree() {
        return type == Type.LIFT || type == Type.RAMP;
    }

    /** The geometry of their flight, if they have one. */
    public Optional<FlightShape> shape() {
        return flight == null ? Optional.empty() : Optional.of(new FlightShape(line(), width, flight.spiral()));
    }

    /** These stairs with a flight along a line, from the foot to the head. */
    public Stairs along(List<Point> line, boolean spiral) {
        return withFlight(Flight.along(line, spiral)).withAt(line.get(0).rounded());
    }

    /** The floor that they stand on. */
    public Outline footprint() {
        return shape().map(FlightShape::footprint)
                .orElseGet(() -> Outline.of(Box.around(at, width / 2).corners()));
    }

    @Override
    public Box box() {
        return shape().map(FlightShape::box).orElseGet(() -> Box.of(at, at));
    }

    /** One storey of stairs: from their foot on one level to their head on a higher one. */
    public record Climb(int from, int to) {}

    /**
     * The storeys that they join, from the bottom. They pass a level that has no floor for them.
     *
     * @param hasFloor whether a level has floor at a point
     */
    public List<Climb> climbs(Plan plan, BiPredicate<Integer, Point> hasFloor) {
        List<Climb> climbs = new ArrayList<>();
        Integer from = null;
        for (int stop : levels(plan).toList()) {
            if (from != null && hasFloor.test(stop, lastStep())) {
                climbs.add(new Climb(from, stop));
                from = null;
            }
            if (stop < top && hasFloor.test(stop, firstStep())) {
                from = stop;
            }
        }
        return climbs;
    }

    /** Whether one can step on or off at their head, or else at their foot, on a level that they are on. */
    public boolean hasEndOn(int number, boolean atHead) {
        return withinLevel() || (atHead ? number > level : number < top);
    }

    /** How many metres they climb from their bottom level to the next; 0 if they stay on it. */
    public double rise(Plan plan) {
        return riseFrom(level, plan);
    }

    /** How many metres they climb from one of their levels to the next; 0 if they go no higher. */
    public double riseFrom(int number, Plan plan) {
        if (number >= top) {
            return 0;
        }
        // Stairs that are still being drawn may lead from or to a level that the plan lacks.
        return plan.level(number).isPresent() ? plan.rise(number, number + 1) : Level.USUAL_HEIGHT;
    }

    /** How many metres they climb to one of their levels from the one before; 0 for their bottom level. */
    public double riseTo(int number, Plan plan) {
        int below =
                levels(plan).filter(stop -> stop < number).max(Integer::compare).orElse(level);
        return number > level ? riseFrom(below, plan) : 0;
    }

    @Override
    public List<Point> points() {
        return line();
    }

    @Override
    public List<String> references() {
        return Stream.ofNullable(access.key()).toList();
    }

    @Override
    public String label() {
        if (!name.isBlank()) {
            return name;
        }
        if (type == Type.STAIRS && withinLevel()) {
            return "steps";
        }
        if (isSpiral()) {
            return "spiral " + (type == Type.STAIRS ? "staircase" : Keyword.words(type));
        }
        return Keyword.words(type);
    }

    @Override
    public boolean isOn(int number) {
        return level <= number && number <= top;
    }

    /** The numbers of the levels that it passes, from the bottom. */
    public Stream<Integer> levels(Plan plan) {
        return plan.levels().stream().map(Level::number).filter(this::isOn);
    }

    @Override
    public ElementKind kind() {
        return ElementKind.STAIRS;
    }

    @Override
    public Stairs renamed(String name) {
        return withName(name);
    }

    @Override
    public Stairs moved(UnaryOperator<Point> move) {
        return withAt(move.apply(at));
    }

    @Override
    public Stairs placed(String id, int level) {
        return withId(id).withLevels(level, top - this.level + level);
    }

    /** These stairs with both ends replaced at once, since the top must never be below the bottom. */
    public Stairs withLevels(int bottom, int top) {
        return with(stairs -> stairs.level(bottom).top(top));
    }

    @Override
    public Stairs turned(DoubleUnaryOperator bearing, boolean mirrored) {
        return flight == null
                ? this
                : withFlight(flight.withPath(flight.path().stream()
                        .map(step -> Point.towards(bearing.applyAsDouble(step.bearing()))
                                .times(step.length())
                                .rounded())
                        .toList()));
    }

    @Override
    public Stairs withReferences(UnaryOperator<String> map) {
        String key = access.key();
        return key == null ? this : withAccess(access.withKey(map.apply(key)));
    }
}
