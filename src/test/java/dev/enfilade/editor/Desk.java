package dev.enfilade.editor;

import dev.enfilade.drawing.Viewport;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.editor.inspector.Field;
import dev.enfilade.editor.inspector.InspectorFields;
import dev.enfilade.editor.session.EditorSession;
import dev.enfilade.editor.tools.ContextActions;
import dev.enfilade.editor.tools.EditorPicture;
import dev.enfilade.editor.tools.Tool;
import dev.enfilade.editor.tools.Toolbox;
import dev.enfilade.formats.PlanReader;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Room;
import java.util.List;
import java.util.Map;

/** A session that does its background work at once, with the tools driven in plan metres. */
public final class Desk {
    public static final Viewport VIEW = new Viewport(Point.ORIGIN, 40, 4000, 3000);

    public final EditorSession session =
            new EditorSession(new Scheduler(() -> Runnable::run, Runnable::run, failure -> {
                throw new AssertionError(failure);
            }));
    public final Document document = session.document();
    private final List<Tool> tools = new Toolbox(session).all();
    public final EditorPicture picture =
            new EditorPicture(document, session.live(), session.playtest(), session.routeModel(), session.crowd());
    public final ContextActions contextActions = new ContextActions(document, session.live(), session.playtest());

    public Desk(Plan plan) {
        session.open(new PlanReader.Opened(plan, List.of(), null, List.of()));
    }

    public static Pointer at(double x, double y) {
        return new Pointer(new Point(x, y), VIEW, false, false);
    }

    public Tool tool(String name) {
        return tools.stream()
                .filter(tool -> tool.label().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** Clicks at x and y in turn. */
    public void click(String tool, double... xy) {
        for (int i = 0; i < xy.length; i += 2) {
            tool(tool).press(at(xy[i], xy[i + 1]));
            tool(tool).release(at(xy[i], xy[i + 1]));
        }
    }

    public void drag(String tool, double x0, double y0, double x1, double y1) {
        tool(tool).press(at(x0, y0));
        tool(tool).drag(at((x0 + x1) / 2, (y0 + y1) / 2));
        tool(tool).drag(at(x1, y1));
        tool(tool).release(at(x1, y1));
    }

    public void type(String tool, String... answers) {
        for (String answer : answers) {
            tool(tool).answer(answer, VIEW, document.plan().unit());
        }
    }

    public void doubleClick(String tool, double x, double y) {
        click(tool, x, y);
        if (!tool(tool).doubleClick(at(x, y))) {
            tool(tool).press(at(x, y));
        }
        tool(tool).release(at(x, y));
    }

    public void select(String... ids) {
        document.select(List.of(ids));
    }

    public List<Tool> tools() {
        return tools;
    }

    public Outline outline(String id) {
        return get(Room.class, id).outline();
    }

    /** The codes of the errors and warnings, apart from the lack of a front door, which few plans here have. */
    public List<String> problems() {
        return session.problems().all().stream()
                .filter(problem -> problem.severity() != Problem.Severity.NOTE)
                .map(Problem::code)
                .filter(code -> !code.equals("no-way-out"))
                .toList();
    }

    public void set(String field, String value) {
        Field found = InspectorFields.of(document, session.live().analysis(), Map.of()).stream()
                .filter(each -> each.name().startsWith(field))
                .findFirst()
                .orElseThrow();
        document.edit("Change", plan -> found.set().apply(plan, value));
    }

    public <T> T get(Class<T> type, String id) {
        return document.plan().find(type, id).orElseThrow();
    }
}
