package dev.enfilade.editor;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Chain;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Placed;
import dev.enfilade.plan.Room;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Moves, adds and removes a corner, in every room and delimiter that has it. */
public final class CornerEdits {
    private CornerEdits() {}

    /** The corner under the pointer that may be edited. */
    static Optional<Point> at(Pointer pointer, Document document) {
        return document.pickable(Box.around(pointer.at(), pointer.reach())).stream()
                .flatMap(element -> element.chains().stream())
                .flatMap(chain -> chain.corners().stream())
                .filter(pointer::isOn)
                .min(Comparator.comparingDouble(pointer.at()::distance));
    }

    /** The walls that end at a corner, each running towards it. */
    static List<Course> coursesTo(Point corner, Document document) {
        List<Course> found = new ArrayList<>();
        document.editable(Box.around(corner, Chain.SAME)).stream()
                .flatMap(Course::allOf)
                .forEach(course -> {
                    if (course.chord().to().distance(corner) <= Chain.SAME) {
                        found.add(course);
                    } else if (course.chord().from().distance(corner) <= Chain.SAME) {
                        found.add(new Course(course.owner(), reversed(course.line())));
                    }
                });
        found.removeIf(course -> course.chord().length() <= Chain.SAME);
        return found;
    }

    private static List<Point> reversed(List<Point> line) {
        List<Point> back = new ArrayList<>(line);
        Collections.reverse(back);
        return back;
    }

    /** A wall that turns takes along its doors, the corners that lie on it, and the stretch of any room that shares it. */
    static Move move(Point corner, Document document) {
        List<Course> courses = coursesTo(corner, document);
        Map<String, Follower> followers = new LinkedHashMap<>();
        Map<Door, Course> riders = new LinkedHashMap<>();
        for (Course course : courses) {
            Doors.in(course.line(), document).forEach(door -> riders.putIfAbsent(door, course));
            for (Placed other : document.editable(Box.of(course.line()).grown(Room.SHARED_WALL))) {
                if (other instanceof Delimiter || (other instanceof Room && course.owner() instanceof Room)) {
                    followers.computeIfAbsent(other.id(), id -> Follower.of(other, courses));
                }
            }
        }
        followers.values().removeIf(follower -> follower.leaders.isEmpty());
        List<Point> farEnds =
                courses.stream().map(course -> course.line().get(0)).toList();
        return Move.reshaping(
                "Move corner",
                corner,
                pointer -> new Snapping(pointer, document, followers.keySet()).settle(farEnds, false),
                followers.keySet(),
                document,
                target -> {
                    List<Placed> changed = new ArrayList<>();
                    followers.values().forEach(follower -> changed.add(follower.moved(corner, target)));
                    riders.forEach((door, course) -> changed.add(Doors.carried(
                            door,
                            ride(door.at(), course, target),
                            course.chord().direction(),
                            target.minus(course.line().get(0)))));
                    return changed;
                });
    }

    /**
     * A room or a delimiter that a moving corner reshapes.
     *
     * @param nodes the corners that it needs in order to bend
     * @param leaders for each of its points that moves, the wall that it moves with
     */
    private record Follower(Placed element, List<Point> nodes, Map<Point, Course> leaders) {
        static Follower of(Placed element, List<Course> courses) {
            List<Course> leading = courses.stream()
                    .filter(course -> element instanceof Delimiter || course.owner() instanceof Room)
                    .toList();
            List<Point> nodes = leading.stream()
                    .flatMap(course -> course.nodesOn(element).stream())
                    .toList();
            Map<Point, Course> leaders = new HashMap<>();
            for (Chain chain :
                    element.chains().stream().map(each -> each.noded(nodes)).toList()) {
                for (Course course : leading) {
                    Stream.concat(
                                    chain.points().stream().filter(point -> course.distance(point) <= Chain.SAME),
                                    course.runsIn(chain, element).stream().flatMap(List::stream))
                            .filter(point -> Polylines.along(course.line(), point) > Chain.SAME)
                            .forEach(point -> leaders.putIfAbsent(point, course));
                }
            }
            return new Follower(element, nodes, leaders);
        }

        Placed moved(Point corner, Point target) {
            UnaryOperator<Point> move = point -> {
                Course leader = leaders.get(point);
                double off = point.distance(corner);
                boolean facing = leader != null && off <= Room.SHARED_WALL && leader.distance(point) > Chain.SAME;
                return leader == null
                        ? point
                        : off <= Chain.SAME
                                ? target
                                : facing ? point.plus(target.minus(corner)).rounded() : ride(point, leader, target);
            };
            return Course.reshaped(element, chain -> {
                Set<Point> own = chain.points().stream().map(move).collect(Collectors.toSet());
                return chain.noded(nodes).map(move).straightened(point -> !own.contains(point));
            });
        }
    }

    /** Where a point on a wall goes when the wall's end does. An arc keeps its shape; on a straight wall, a point moves only sideways. */
    private static Point ride(Point point, Course course, Point target) {
        Segment chord = course.chord();
        Point fresh = target.minus(chord.from());
        double along = point.minus(chord.from()).dot(chord.direction());
        double aside = chord.side(point) / chord.length();
        double reach = fresh.dot(chord.direction());
        Point ridden = course.isStraight()
                ? chord.from()
                        .plus(fresh.times(along / (reach > along + Door.USUAL_WIDTH / 2 ? reach : chord.length())))
                        .plus(fresh.unit().left().times(aside))
                : chord.from()
                        .plus(fresh.times(along).plus(fresh.left().times(aside)).times(1 / chord.length()));
        return ridden.distance(point) < 1e-5 ? point : ridden.rounded();
    }

    static void add(Document document, Course course, Pointer pointer) {
        Point wanted = Snap.of(pointer, document).at();
        Point corner = Polylines.after(course.line(), Polylines.along(course.line(), wanted))
                .from()
                .rounded();
        List<Placed> sharers = document.editable(Box.around(corner, Chain.SAME)).stream()
                .filter(course::isSharedWith)
                .toList();
        document.edit(
                "Add corner",
                plan -> plan.withAll(sharers.stream()
                        .map(each -> Course.reshaped(each, chain -> chain.noded(List.of(corner))))
                        .toList()));
        document.select(course.owner().id());
    }

    /** Removes a corner of the selected element, or else of the first that has it, and of those that share both its walls. */
    static void remove(Document document, Point corner) {
        List<Course> all = coursesTo(corner, document);
        Placed owner = all.stream()
                .map(Course::owner)
                .min(Comparator.comparing(element -> !document.selectedIds().contains(element.id())))
                .orElseThrow(() -> new IllegalArgumentException("there is no corner there"));
        List<Course> own =
                all.stream().filter(course -> course.owner().equals(owner)).toList();
        if (owner instanceof Delimiter line && own.size() == 1) {
            List<Point> gone = own.get(0).line().subList(1, own.get(0).line().size());
            document.edit(
                    "Remove corner",
                    plan -> plan.with(line.withPoints(line.points().stream()
                            .filter(point -> !gone.contains(point))
                            .toList())));
        } else if (own.size() > 1) {
            List<Point> both = Stream.concat(
                            own.get(0).line().stream(),
                            reversed(own.get(1).line()).stream().skip(1))
                    .toList();
            List<Placed> changed = new Bending(new Course(owner, both), document)
                    .into(List.of(both.get(0), both.get(both.size() - 1)));
            document.edit("Remove corner", plan -> plan.withAll(changed));
        }
    }
}
