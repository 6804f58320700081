package dev.enfilade.editor;

import dev.enfilade.drawing.Viewport;
import dev.enfilade.files.PlanReader;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Plan;
import java.util.List;

/** A workspace that does its background work at once, with the tools driven in plan metres. */
final class Desk {
    private static final Viewport VIEW = new Viewport(Point.ORIGIN, 40, 800, 600);

    final Workspace workspace = new Workspace(() -> Runnable::run, Runnable::run, failure -> {
        throw new AssertionError(failure);
    });
    final Document document = workspace.document();
    private final List<Tool> tools = Tool.all(workspace);

    Desk(Plan plan) {
        workspace.open(new PlanReader.Opened(plan, List.of(), null, List.of()));
    }

    static Pointer at(double x, double y) {
        return new Pointer(new Point(x, y), VIEW, false);
    }

    Tool tool(String name) {
        return tools.stream()
                .filter(tool -> tool.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** Clicks at x and y in turn. */
    void click(String tool, double... xy) {
        for (int i = 0; i < xy.length; i += 2) {
            tool(tool).press(at(xy[i], xy[i + 1]));
            tool(tool).release(at(xy[i], xy[i + 1]));
        }
    }

    void drag(String tool, double x0, double y0, double x1, double y1) {
        tool(tool).press(at(x0, y0));
        tool(tool).drag(at((x0 + x1) / 2, (y0 + y1) / 2));
        tool(tool).drag(at(x1, y1));
        tool(tool).release(at(x1, y1));
    }

    void set(String field, String value) {
        Field found = Fields.of(document, workspace.analysis()).stream()
                .filter(each -> each.name().startsWith(field))
                .findFirst()
                .orElseThrow();
        document.edit("Change", plan -> found.set().apply(plan, value));
    }

    <T> T get(Class<T> type, String id) {
        return document.plan().find(type, id).orElseThrow();
    }
}
