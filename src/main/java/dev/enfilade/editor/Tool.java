package dev.enfilade.editor;

import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Overlay;
import java.util.List;
import java.util.Set;

/** A way of working on the plan with the pointer. */
public interface Tool {
    /** The tools in the order of the tool bar. The first is the one to return to. */
    static List<Tool> all(Workspace workspace) {
        Document document = workspace.document();
        return List.of(
                new SelectTool(workspace),
                new RoomTool(document),
                new DoorTool(document),
                MarkerTool.stairs(document),
                MarkerTool.landmark(document),
                new DelimiterTool(document),
                MarkerTool.anchor(document),
                new RelationTool(workspace),
                new AreaTool(workspace),
                new QuestTool(workspace),
                new RouteTool(workspace));
    }

    String name();

    /** The letter that picks this tool. */
    char key();

    /** What to do next, for the status bar. */
    String hint();

    /** Whether the tool took the press. If it did not, the drag that follows pans the view. */
    boolean press(Pointer pointer);

    default void drag(Pointer pointer) {
        move(pointer);
    }

    default void release(Pointer pointer) {}

    /** The pointer moved with no button down. */
    void move(Pointer pointer);

    /** Ends a line of clicks, on Enter or a double click. Whether that made something. */
    default boolean finish() {
        return false;
    }

    /** Takes back the last click of a line of them. Whether there was one. */
    default boolean back() {
        return false;
    }

    /** Abandons the gesture under way. Whether there was one. */
    boolean cancel();

    /** Whether the area under an idle pointer is worth telling about. */
    default boolean inspects() {
        return false;
    }

    /** Whether the designer will want to type a name for what a click has just selected. */
    default boolean asksForName() {
        return false;
    }

    /** Whether a gesture may begin on one level and end on another. */
    default boolean spansLevels() {
        return false;
    }

    /** The overlays that show what it does, and are switched on with it. */
    default Set<Overlay> overlays() {
        return Set.of();
    }

    /** What to draw over the plan for now. */
    List<Mark> feedback();
}
