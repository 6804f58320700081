package dev.enfilade.ui.shell;

import dev.enfilade.editor.Answers;
import dev.enfilade.editor.document.UserFolders;
import dev.enfilade.editor.session.EditorSession;
import dev.enfilade.editor.tools.EditorPicture;
import dev.enfilade.formats.PlanReader;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Plan;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/** The real window, with file choosers that answer what the test has chosen. */
abstract class WindowFixture extends ApplicationTest {
    @TempDir
    Path home;

    final Answers answers = new Answers();
    final List<String> errors = answers.errors;
    EditorWindow window;

    /** What the canvas draws for the window's session. */
    EditorPicture picture;

    @Override
    public void start(Stage stage) {
        window = new EditorWindow(stage, answers, new UserFolders(home, home.resolve("drafts")));
        EditorSession session = window.session();
        picture = new EditorPicture(
                session.document(), session.live(), session.playtest(), session.routeModel(), session.crowd());
        window.show();
    }

    @AfterEach
    void nothingWasThrownInTheWindow() throws Throwable {
        WaitForAsyncUtils.checkException();
    }

    void open(Plan plan) {
        interact(() -> window.fileCommands().show(new PlanReader.Opened(plan, List.of(), null, List.of())));
        settle();
    }

    /** Where a point of the plan is on the screen. */
    Point2D at(double x, double y) {
        Point point = window.state().viewport.get().toScreen(new Point(x, y));
        return lookup("#canvas").query().localToScreen(point.x(), point.y());
    }

    void dragOnPlan(double x0, double y0, double x1, double y1) {
        moveTo(at(x0, y0)).press(MouseButton.PRIMARY).moveTo(at(x1, y1)).release(MouseButton.PRIMARY);
        settle();
    }

    /** Brings the panel with a title into view, as View ▸ Panels does. */
    void showPanel(String title) {
        interact(() -> window.panels().all().stream()
                .filter(panel -> panel.title().get().equals(title))
                .findFirst()
                .orElseThrow()
                .bringToFront());
    }

    void enter(String control, String text) {
        if (control.equals("#prompt")) {
            showPanel("Game");
        }
        clickOn(control).push(KeyCode.SHORTCUT, KeyCode.A).write(text).type(KeyCode.ENTER);
        settle();
    }

    /** Picks a menu item. The headless platform cannot click in a submenu. */
    void choose(String text) {
        MenuBar bar = lookup(".menu-bar").query();
        interact(() -> bar.getMenus().stream()
                .flatMap(WindowFixture::items)
                .filter(item -> text.equals(item.getText()))
                .findFirst()
                .map(item -> {
                    if (item instanceof CheckMenuItem check) {
                        check.setSelected(!check.isSelected());
                    }
                    return item;
                })
                .orElseThrow()
                .fire());
    }

    private static Stream<MenuItem> items(MenuItem item) {
        return item instanceof Menu menu ? menu.getItems().stream().flatMap(WindowFixture::items) : Stream.of(item);
    }

    Plan plan() {
        return window.session().document().plan();
    }

    String transcript() {
        showPanel("Game");
        return lookup("#transcript").query().lookupAll("Text").stream()
                .map(text -> ((Text) text).getText())
                .collect(Collectors.joining());
    }

    void settle() {
        await(() -> !window.session().live().isBusy());
    }

    void await(BooleanSupplier condition) {
        try {
            WaitForAsyncUtils.waitFor(
                    60,
                    TimeUnit.SECONDS,
                    () -> WaitForAsyncUtils.asyncFx(condition::getAsBoolean).get());
        } catch (TimeoutException e) {
            throw new AssertionError("the window never got there; errors: " + errors, e);
        }
        WaitForAsyncUtils.waitForFxEvents();
    }
}
