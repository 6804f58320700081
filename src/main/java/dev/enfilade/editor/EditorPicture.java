package dev.enfilade.editor;

import dev.enfilade.analysis.Analysis;
import dev.enfilade.drawing.AnalysisPicture;
import dev.enfilade.drawing.Ink;
import dev.enfilade.drawing.Lens;
import dev.enfilade.drawing.LocationPicture;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Mark.Glyph;
import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.drawing.Mark.Symbol;
import dev.enfilade.drawing.PlanPicture;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.locations.Group;
import dev.enfilade.locations.Location;
import dev.enfilade.locations.Locations;
import dev.enfilade.locations.Piece;
import dev.enfilade.plan.Claimant;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Marker;
import dev.enfilade.plan.Placed;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Region;
import dev.enfilade.plan.Relation;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The canvas's two layers: the plan with its overlays, and over it what changes with a click or a move in the game. */
public final class EditorPicture {
    private EditorPicture() {}

    public static List<Mark> still(Workspace workspace, Viewport view, Lens lens) {
        Document document = workspace.document();
        PlanPicture plan = new PlanPicture(document.near(view.box().grown(2)), workspace.analysis(), view.scale());
        AnalysisPicture analysis = new AnalysisPicture(workspace.analysis(), document.level(), view, lens);
        List<Mark> marks = new ArrayList<>();
        plan.floors(marks);
        analysis.underlay(marks);
        document.selection()
                .flatMap(element -> workspace.analysis().sightings().find(element.id()))
                .filter(sighting -> sighting.landmark().level() == document.level())
                .ifPresent(sighting -> AnalysisPicture.sight(sighting, marks));
        plan.walls(marks);
        analysis.links(marks);
        analysis.graphs(marks);
        document.plan()
                .all(Relation.class)
                .forEach(relation ->
                        LocationPicture.relation(relation, workspace.analysis().locations(), document.level(), marks));
        plan.markers(marks);
        document.quests().forEach(quest -> quest(quest, workspace, view, marks));
        return marks;
    }

    public static List<Mark> moving(Workspace workspace) {
        List<Mark> marks = new ArrayList<>();
        int level = workspace.document().level();
        workspace.document().selection().ifPresent(element -> selection(element, level, marks));
        workspace
                .document()
                .selection()
                .ifPresent(element ->
                        selectedLocations(element, workspace.analysis().locations(), level, marks));
        route(workspace.wayfinder(), level, marks);
        Playtest playtest = workspace.playtest();
        playtest.trail().stream()
                .filter(stride -> stride.level() == level)
                .forEach(stride -> marks.add(Line.open(stride.line(), Ink.TRAIL)));
        playtest.stance()
                .filter(stance -> stance.level() == level)
                .ifPresent(stance -> marks.add(new Symbol(stance.at(), Glyph.ARROW, 12, Ink.PLAYER, stance.bearing())));
        return marks;
    }

    private static void route(Wayfinder wayfinder, int level, List<Mark> marks) {
        wayfinder.answer().ifPresent(answer -> LocationPicture.route(answer.routing(), level, marks));
        List<Spot.At> ends = wayfinder.ends();
        for (int i = 0; i < ends.size(); i++) {
            if (ends.get(i).level() == level) {
                marks.add(new Symbol(ends.get(i).point(), i == 0 ? Glyph.RING : Glyph.DOT, 6, Ink.ROUTE));
            }
        }
    }

    /** An anchor's location with its radius and handle, a region's locations, or a relation's line. */
    private static void selectedLocations(Element element, Locations locations, int level, List<Mark> marks) {
        Consumer<Location> outline =
                location -> location.shape().forEach(part -> marks.addAll(Line.round(part, Ink.SELECTION, 0)));
        Claimant.anchorOf(element).filter(anchor -> anchor.level() == level).ifPresent(anchor -> {
            locations.find(new Spot.In(anchor.id())).ifPresent(outline);
            marks.add(Line.arc(anchor.at(), anchor.radius(), 0, 360, Ink.RADIUS));
            marks.add(new Symbol(Moves.radiusHandle(anchor), Glyph.HANDLE, 4.5, Ink.SELECTION));
            marks.add(new Mark.Text(
                    Moves.radiusHandle(anchor),
                    Numbers.format(anchor.radius(), 2) + " m",
                    Mark.Style.CAPTION,
                    Ink.SELECTION,
                    Double.POSITIVE_INFINITY));
        });
        if (element instanceof Relation relation) {
            marks.add(Line.open(LocationPicture.curve(relation, locations, level), Ink.SELECTION));
        } else if (element instanceof Region) {
            locations.piecesNear(level, Box.EVERYWHERE).stream()
                    .map(Piece::location)
                    .distinct()
                    .filter(location -> Group.above(location, locations.plan()).stream()
                            .anyMatch(group -> group.id().equals(element.id())))
                    .forEach(outline);
        }
    }

    private static void quest(Quest quest, Workspace workspace, Viewport view, List<Mark> marks) {
        int level = workspace.document().level();
        Analysis analysis = workspace.analysis();
        if (quest.start() instanceof Spot.At start && start.level() == level) {
            marks.add(new Symbol(
                    start.point(),
                    Glyph.ARROW,
                    8,
                    Ink.GOAL,
                    quest.facing().bearing() + workspace.document().plan().north()));
        }
        Optional.ofNullable(quest.goal())
                .flatMap(analysis::areaAt)
                .filter(area -> workspace.narration().story().place(area.id()).level() == level)
                .ifPresent(area -> marks.add(new Symbol(
                        area.node().plus(new Point(14, -14).times(1 / view.scale())), Glyph.FLAG, 8, Ink.GOAL)));
    }

    private static void selection(Element element, int level, List<Mark> marks) {
        if (element instanceof Quest quest && quest.start() instanceof Spot.At start && start.level() == level) {
            marks.add(new Symbol(start.point(), Glyph.HALO, 13, Ink.SELECTION));
        } else if (element instanceof Marker marker && marker.isOn(level)) {
            marks.add(new Symbol(marker.at(), Glyph.HALO, 11, Ink.SELECTION));
        } else if (element instanceof Placed shape && shape.isOn(level)) {
            if (shape instanceof Room room) {
                marks.add(new Mark.Fill(room.outline(), Ink.SELECTION_FILL));
                marks.addAll(Line.round(room.outline(), Ink.SELECTION, 0));
            } else {
                marks.add(Line.open(shape.points(), Ink.SELECTION));
            }
            shape.points().forEach(corner -> marks.add(new Symbol(corner, Glyph.HANDLE, 3.5, Ink.SELECTION)));
        }
    }
}
