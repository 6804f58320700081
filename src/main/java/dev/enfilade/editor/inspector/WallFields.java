package dev.enfilade.editor.inspector;

import dev.enfilade.locations.Locations;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Wall;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.repair.RepairedBuilding;
import dev.enfilade.space.walls.InnerWalls;
import dev.enfilade.space.walls.WallForms;
import dev.enfilade.space.walls.WallRun;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.LengthUnit;
import dev.enfilade.text.RefusalException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The inspector's lines for one wall of a room, and for the walls of a room or a plan as a whole. */
final class WallFields {
    private static final String FORM_HELP =
            "Glass and railings can be seen through. An open edge can be walked through";

    private WallFields() {}

    static List<Field> of(WallRun wall, Plan plan, RepairedBuilding building) {
        LengthUnit unit = plan.unit();
        Wall stretch = wall.first().stretch();
        Wall.Form form = wall.first().form();
        List<Field> fields = new ArrayList<>(List.of(Field.choice(
                "Made of",
                FORM_HELP,
                List.of(Wall.Form.values()),
                form,
                (before, chosen) -> chosen == form ? before : new WallForms(before, building).with(wall, chosen, 0))));
        if (!wall.isOuter() || form != Wall.Form.OPEN) {
            fields.add(Field.setting(
                    "Thickness (" + unit.symbol() + ")",
                    wall.isOuter()
                            ? "It grows outwards. Leave it empty for the usual thickness"
                            : "A room's edge moves to make the difference",
                    unit.figure(wall.thickness()),
                    (before, text) -> wall.isOuter()
                            ? new WallForms(before, building)
                                    .with(wall, form, text.isBlank() ? 0 : outerThickness(text, unit))
                            : InnerWalls.withThickness(
                                    before,
                                    building,
                                    wall,
                                    text.isBlank() ? before.walls().inner() : unit.parse(text))));
        }
        if (stretch != null && form != Wall.Form.SOLID) {
            fields.add(Field.name("What the game calls it, if it has a name of its own", stretch));
        }
        fields.add(Field.fact("Length", unit.length(wall.length())));
        fields.add(Field.fact(
                "Between",
                wall.floor().room().label() + " and "
                        + Optional.ofNullable(wall.first().across())
                                .map(id -> building.floorNetwork()
                                        .floors()
                                        .get(id)
                                        .room()
                                        .label())
                                .orElse("the outside")));
        return fields;
    }

    private static double outerThickness(String text, LengthUnit unit) {
        double metres = unit.parse(text);
        if (metres == 0) {
            throw new RefusalException("an outer wall needs a thickness; to have none there, make it open");
        }
        return metres;
    }

    /** The line that makes a balcony, a porch or a conservatory of a room; none for a room with no outer wall. */
    static Optional<Field> outerWalls(Room room, Analysis analysis) {
        RepairedBuilding building = analysis.locations().building();
        List<Wall.Form> forms = WallForms.outerWalls(room, building).stream()
                .map(wall -> wall.first().form())
                .distinct()
                .toList();
        Map<String, Wall.Form> choices = new LinkedHashMap<>();
        Arrays.stream(Wall.Form.values()).forEach(form -> choices.put(Keyword.title(form), form));
        return forms.isEmpty()
                ? Optional.empty()
                : Optional.of(Field.choice(
                        "Outer walls",
                        "A railing makes it a balcony. Click one wall to change only that",
                        choices,
                        forms.size() == 1 ? Keyword.title(forms.get(0)) : Field.MIXED,
                        (plan, form) ->
                                new WallForms(plan, analysis.locations().buildingOf(plan)).withOuterWalls(room, form)));
    }

    static List<Field> ofPlan(Plan plan, Locations locations) {
        LengthUnit unit = plan.unit();
        String inUnit = " (" + unit.symbol() + ")";
        return List.of(
                Field.setting(
                        "Inner walls" + inUnit,
                        "Drawing leaves this between rooms. Walls that had the old thickness change too",
                        unit.figure(plan.walls().inner()),
                        (before, text) -> InnerWalls.withInner(before, locations.buildingOf(before), unit.parse(text))),
                Field.setting(
                        "Outer walls" + inUnit,
                        "The band round the building",
                        unit.figure(plan.walls().outer()),
                        (before, text) ->
                                InnerWalls.withOuter(before, locations.buildingOf(before), unit.parse(text))));
    }
}
