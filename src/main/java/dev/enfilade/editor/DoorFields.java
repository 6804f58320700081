package dev.enfilade.editor;

import dev.enfilade.analysis.Analysis;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.LengthUnit;
import dev.enfilade.plan.Swing;
import dev.enfilade.repair.Doorway;
import dev.enfilade.repair.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The inspector's lines for a door. */
final class DoorFields {
    private DoorFields() {}

    static List<Field> of(Door door, Analysis analysis, LengthUnit unit) {
        Terrain terrain = analysis.terrain();
        Optional<Doorway> doorway = terrain.doorways().find(door.id());
        List<Field> fields = new ArrayList<>(List.of(
                Field.line("Name", "Leave it empty to call the door after where it leads", door.name(), door::withName),
                Field.choice(
                        "State",
                        "An opening has no leaf: it can be seen through, and never shut",
                        List.of(Door.State.values()),
                        door.state(),
                        (plan, state) -> plan.with(door.withState(state))),
                Field.length("Width", "The clear width", door.width(), unit, door::withWidth)));
        doorway.filter(found -> door.hasLeaf()).ifPresent(found -> fields.addAll(swing(door, found, terrain)));
        fields.add(Fields.position(door, unit));
        fields.add(Field.fact(
                "Joins",
                doorway.map(found -> String.join(" and ", sides(found, terrain)))
                        .orElse("Nothing: it is on no wall")));
        return fields;
    }

    private static List<Field> swing(Door door, Doorway doorway, Terrain terrain) {
        Swing swing = Objects.requireNonNullElseGet(door.swing(), () -> terrain.swingOf(doorway));
        List<String> sides = sides(doorway, terrain);
        List<String> names = sides.get(0).equals(sides.get(1)) ? List.of(sides.get(0), "Its other side") : sides;
        String into = names.get(swing.opensTo(doorway.near().outward()) ? 1 : 0);
        return List.of(
                new Field(
                        "Opens into",
                        "",
                        Field.Control.CHOICE,
                        names,
                        into,
                        (plan, name) -> plan.with(door.withSwing(name.equals(into) ? swing : swing.reversed()))),
                Field.choice(
                        "Hinge",
                        "As seen from the side that it opens into",
                        List.of(Swing.Hinge.values()),
                        swing.hinge(),
                        (plan, hinge) -> plan.with(door.withSwing(new Swing(swing.towards(), hinge)))));
    }

    private static List<String> sides(Doorway doorway, Terrain terrain) {
        return Stream.concat(
                        doorway.sides().stream()
                                .map(side -> terrain.floors()
                                        .get(side.floorId())
                                        .room()
                                        .label()),
                        Stream.of("the outside"))
                .limit(2)
                .toList();
    }
}
