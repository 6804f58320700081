package dev.enfilade.editor.inspector;

import dev.enfilade.editor.edits.FurnitureEdits;
import dev.enfilade.editor.snap.TypedInput;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.AnchorClaim;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.Footprint;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.text.LengthUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;

/** The inspector's lines for landmarks, anchors and stairs. */
final class PointElementFields {
    private PointElementFields() {}

    static List<Field> of(Anchor anchor, Analysis analysis) {
        List<Field> fields = new ArrayList<>(List.of(Field.line(
                "Name",
                "What the location is called",
                anchor.name(),
                name -> anchor.withName(InspectorFields.required(name, "an anchor")))));
        fields.addAll(LocationFields.of(anchor, anchor, analysis.locations()));
        fields.add(InspectorFields.position(anchor, analysis.plan().unit()));
        return fields;
    }

    static List<Field> of(Landmark landmark, Analysis analysis) {
        LengthUnit unit = analysis.plan().unit();
        boolean sign = landmark.type() == Landmark.Type.SIGN;
        int seen = analysis.sightings()
                .find(landmark.id())
                .map(sighting -> sighting.visibleFrom().size())
                .orElse(0);
        List<Field> fields = new ArrayList<>(List.of(
                Field.line("Name", "What the player calls it", landmark.name(), landmark::withName),
                Field.choice(
                        "Type",
                        "A sign is read out, a fixture stays put, a person gives directions, and the others can be taken",
                        List.of(Landmark.Type.values()),
                        landmark.type(),
                        (plan, type) -> plan.with(landmark.withType(type))),
                Field.paragraph(
                        sign ? "Text" : "Description",
                        sign ? "What the sign says" : "Told to a player who examines it",
                        landmark.text(),
                        landmark::withText)));
        Optional.ofNullable(landmark.furniture())
                .ifPresent(furniture -> fields.addAll(List.of(
                        Field.fact("Class", furniture.className().replace('-', ' ')),
                        Field.toggle(
                                "Pinned",
                                "It stays when the room is furnished again",
                                furniture.pinned(),
                                on -> FurnitureEdits.pinned(landmark, on)))));
        fields.addAll(StoryFields.of(landmark, analysis.plan()));
        fields.add(Field.toggle(
                "Is an anchor",
                "Makes a location of the space round it",
                landmark.claim() != null,
                on -> landmark.withClaim(on ? AnchorClaim.USUAL : null)));
        landmark.anchor().ifPresent(anchor -> fields.addAll(LocationFields.of(landmark, anchor, analysis.locations())));
        Footprint footprint = landmark.footprint();
        fields.add(Field.line(
                "Footprint (" + unit.symbol() + ")",
                "2 x 1, for routes to go round",
                footprint == null ? "" : unit.figure(footprint.width()) + " x " + unit.figure(footprint.depth()),
                text -> landmark.withFootprint(
                        text.isEmpty()
                                ? null
                                : footprint(TypedInput.size(text, unit), footprint == null ? 0 : footprint.turn()))));
        if (footprint != null) {
            fields.add(Field.number(
                    "Turned (°)",
                    "Counterclockwise",
                    footprint.turn(),
                    turn -> landmark.withFootprint(new Footprint(footprint.width(), footprint.depth(), turn % 360))));
        }
        fields.addAll(List.of(
                InspectorFields.position(landmark, unit),
                Field.fact("Seen from", seen + (seen == 1 ? " area" : " areas"))));
        return fields;
    }

    private static Footprint footprint(Point size, double turn) {
        return new Footprint(size.x(), size.y(), turn);
    }

    static List<Field> of(Stairs stairs, Plan plan) {
        Map<String, Integer> levels = new LinkedHashMap<>();
        plan.levels().forEach(level -> levels.put(title(level, plan), level.number()));
        IntFunction<String> title =
                number -> plan.level(number).map(level -> title(level, plan)).orElse("");
        return List.of(
                Field.line("Name", "If not just stairs or lift", stairs.name(), stairs::withName),
                Field.toggle("Is a lift", "A step-free route can take a lift", stairs.lift(), stairs::withLift),
                Field.choice(
                        "Bottom",
                        "The lowest level that it serves",
                        levels,
                        title.apply(stairs.level()),
                        (before, level) -> before.with(stairs.withLevels(level, stairs.top()))),
                Field.choice(
                        "Top",
                        "The highest level that it serves",
                        levels,
                        title.apply(stairs.top()),
                        (before, level) -> before.with(stairs.withLevels(stairs.level(), level))),
                Field.length("Width", "The clear width", stairs.width(), plan.unit(), stairs::withWidth),
                Field.toggle(
                        "Private",
                        "A route takes them only if there is no other way",
                        stairs.isPrivate(),
                        stairs::withIsPrivate),
                InspectorFields.position(stairs, plan.unit()));
    }

    private static String title(Level level, Plan plan) {
        return plan.levels().stream()
                                .filter(other -> other.name().equals(level.name()))
                                .count()
                        > 1
                ? level.name() + " (" + level.number() + ")"
                : level.name();
    }
}
