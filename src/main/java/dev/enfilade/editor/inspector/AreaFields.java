package dev.enfilade.editor.inspector;

import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.AreaSettings;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.repair.RoomFloor;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.LengthUnit;
import dev.enfilade.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The inspector's lines on how rooms are divided into areas: the plan's settings, and why a room has the areas that it has. */
final class AreaFields {
    private AreaFields() {}

    static List<Field> of(Plan plan) {
        AreaSettings areas = plan.areas();
        LengthUnit unit = plan.unit();
        return Topic.AREAS.of(List.of(
                Field.choice(
                        "Method",
                        "How rooms are divided into areas",
                        List.of(AreaSettings.Method.values()),
                        areas.method(),
                        (before, method) -> before.withAreas(areas.withMethod(method))),
                Field.setting(
                        "Coarseness",
                        "From 0.25 to 4. Above 1, fewer and larger areas; below 1, more",
                        Numbers.format(areas.coarseness(), 3),
                        (before, text) -> before.withAreas(areas.withCoarseness(Numbers.parse(text)))),
                Field.setting(
                        "Longest area (" + unit.symbol() + ")",
                        "Longer areas are split; 0 splits none",
                        unit.figure(areas.greatestLength()),
                        (before, text) -> before.withAreas(areas.withGreatestLength(unit.parse(text)))),
                Field.setting(
                        "Simplify (" + unit.symbol() + ")",
                        "Wobbles in a wall smaller than this are ignored",
                        unit.figure(areas.simplify()),
                        (before, text) -> before.withAreas(areas.withSimplify(unit.parse(text))))));
    }

    /** How many areas some floors have, and a line for each reason that there is one. */
    static List<Field> of(List<RoomFloor> floors, Analysis analysis) {
        List<Area> areas = floors.stream()
                .flatMap(floor -> analysis.floors().get(floor.id()).layout().areas().stream())
                .toList();
        Map<Area.Reason, Long> reasons =
                areas.stream().collect(Collectors.groupingBy(Area::reason, TreeMap::new, Collectors.counting()));
        List<Field> fields = new ArrayList<>(List.of(Field.fact("Areas", String.valueOf(areas.size()))));
        reasons.forEach((reason, count) ->
                fields.add(Field.fact(Keyword.title(reason), count + ", as " + reason.explanation())));
        return Topic.AREAS.of(fields);
    }
}
