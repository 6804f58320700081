package dev.enfilade.formats.importing;

import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Lazy;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.PropertyMap;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.parts.DelimiterType;
import dev.enfilade.plan.parts.DoorSwing;
import java.util.List;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.interfaces.ShortestPathAlgorithm;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.Pseudograph;
import org.jspecify.annotations.Nullable;

/** Gives each door what the file says of passing it: a lock, privacy, one direction, the form of its leaves or a step. */
final class DoorRules {

    private static final String OUTSIDE = "the outside";

    private final RawImport rawImport;

    /** The rooms, and the open air, joined by their doors. */
    private final Graph<String, DefaultEdge> rooms = new Pseudograph<>(DefaultEdge.class);

    private final Lazy<ShortestPathAlgorithm.SingleSourcePaths<String, DefaultEdge>> fromOutside =
            new Lazy<>(() -> new BFSShortestPath<>(rooms).getPaths(OUTSIDE));

    private DoorRules(RawImport rawImport, List<ImpliedDoors.Crossing> crossings) {
        this.rawImport = rawImport;
        rooms.addVertex(OUTSIDE);
        crossings.forEach(
                crossing -> Graphs.addEdgeWithVertices(rooms, crossing.near().id(), idOf(crossing.far())));
    }

    private static String idOf(@Nullable Room room) {
        return room == null ? OUTSIDE : room.id();
    }

    static void apply(RawImport rawImport, List<ImpliedDoors.Crossing> crossings) {
        DoorRules rules = new DoorRules(rawImport, crossings);
        for (ImpliedDoors.Crossing crossing : crossings) {
            if (rawImport.elements.get(crossing.door()) instanceof Door door) {
                rawImport.put(rules.restricted(rules.fitted(door, crossing), crossing));
            }
        }
    }

    /** A room's restriction falls on the doors at the edge of the rooms that share it, and not on those between them. */
    private Door restricted(Door door, ImpliedDoors.Crossing crossing) {
        Restriction near = rawImport.restriction(crossing.near().id());
        Restriction far = crossing.far() == null
                ? Restriction.NONE
                : rawImport.restriction(crossing.far().id());
        Restriction restriction =
                rawImport.restriction(door.id()).stricter(near == far ? Restriction.NONE : near.stricter(far));
        return switch (restriction) {
            case NONE -> door;
            case PRIVATE -> {
                rawImport.report().repaired("Private doors, which a route takes only if it must", door.name());
                yield door.withAccess(door.access().withIsPrivate(true));
            }
            case BARRED -> {
                rawImport.report().repaired("Doors locked, as the file bars them or the room behind them", door.name());
                yield door.withState(Door.State.LOCKED);
            }
        };
    }

    private Door fitted(Door door, ImpliedDoors.Crossing crossing) {
        DoorFacts facts = rawImport.openings().doorFacts.getOrDefault(door.id(), DoorFacts.NONE);
        if (facts.step()) {
            addStep(door, crossing);
        }
        DoorSwing.Hinge form = facts.form();
        Door hung = form != null && door.hasLeaf()
                ? door.withSwing(new DoorSwing(sideOf(form, crossing).bearing(), form))
                : door;
        String into = facts.onlyInto();
        if (into != null && List.of(crossing.near().id(), idOf(crossing.far())).contains(into)) {
            rawImport.report().repaired("One-way doors, where the file gives a direction", door.name());
            Point way = crossing.outward().times(into.equals(crossing.near().id()) ? -1 : 1);
            return hung.withAccess(hung.access().withOnlyTowards(way.bearing()));
        }
        return facts.flow() == DoorFacts.Flow.BOTH_WAYS ? hung : oneWay(hung, crossing, facts.flow());
    }

    /** Leaves open indoors, and into the smaller of two rooms. */
    private static Point sideOf(DoorSwing.Hinge form, ImpliedDoors.Crossing crossing) {
        Room far = crossing.far();
        boolean outwards = form == DoorSwing.Hinge.SLIDING
                || (far != null
                        && far.outline().area() < crossing.near().outline().area());
        return crossing.outward().times(outwards ? 1 : -1);
    }

    private Door oneWay(Door door, ImpliedDoors.Crossing crossing, DoorFacts.Flow flow) {
        int nearIsInner = Double.compare(doorsFromOutside(crossing.near()), doorsFromOutside(crossing.far()));
        if (nearIsInner == 0) {
            rawImport
                    .report()
                    .skipped(
                            "the direction of one-way doors where neither side is nearer to the open air", door.name());
            return door;
        }
        rawImport.report().repaired("One-way doors, where the file has only a way out or only a way in", door.name());
        Point way = crossing.outward().times(flow == DoorFacts.Flow.OUT ? nearIsInner : -nearIsInner);
        return door.withAccess(door.access().withOnlyTowards(way.bearing()));
    }

    private double doorsFromOutside(@Nullable Room room) {
        return fromOutside.get().getWeight(idOf(room));
    }

    private void addStep(Door door, ImpliedDoors.Crossing crossing) {
        Point half = crossing.outward().left().times(door.width() / 2);
        rawImport.put(new Delimiter(
                rawImport.nextId(ElementKind.DELIMITER),
                door.level(),
                "",
                List.of(
                        crossing.at().minus(half).rounded(),
                        crossing.at().plus(half).rounded()),
                DelimiterType.STEP,
                PropertyMap.NONE));
        rawImport.report().repaired("Steps put in the doors that the file says a wheelchair cannot pass", door.name());
    }
}
