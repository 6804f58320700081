package dev.enfilade.editor.tools;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.session.EditorSession;
import dev.enfilade.editor.session.LiveAnalysis;
import java.util.List;

/** All the tools. Those that other code picks, or pairs a panel with, can be had by name. */
public final class Toolbox {
    public final Tool select;
    public final Tool room;
    public final Tool scale;
    public final FurnitureTool furniture;
    public final FurnishTool furnish;
    public final Tool quest;
    public final Tool route;
    private final List<List<Tool>> groups;

    public Toolbox(EditorSession session) {
        Document document = session.document();
        LiveAnalysis live = session.live();
        select = new SelectTool(document, live);
        room = OutlineTool.room(document);
        scale = new ScaleTool(document);
        furniture = new FurnitureTool(document, live, session.notices());
        furnish = new FurnishTool(document, live, session.scheduler(), session.suggestions()::knowledge);
        quest = new QuestTool(document, live, session.playtest());
        route = new RouteTool(document, session.routeModel());
        groups = List.of(
                List.of(
                        select,
                        new MeasureTool(document),
                        new DimensionTool(document, live),
                        new NoteTool(document, live)),
                List.of(
                        room,
                        OpeningTool.door(document),
                        OpeningTool.window(document),
                        LineTool.wall(document),
                        new FillTool(document),
                        LineTool.split(document),
                        new CurveTool(document),
                        OutlineTool.hole(document),
                        new PillarTool(document),
                        StairsTool.of(document),
                        scale),
                List.of(
                        PointElementTool.landmark(document),
                        LineTool.delimiter(document),
                        PointElementTool.anchor(document),
                        new RelationTool(document, live)),
                List.of(furniture, furnish),
                List.of(new AreaTool(document, live), quest, route));
    }

    /** The tools in the groups and the order of the tool bar. */
    public List<List<Tool>> groups() {
        return groups;
    }

    public List<Tool> all() {
        return groups.stream().flatMap(List::stream).toList();
    }
}
