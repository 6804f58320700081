package dev.enfilade.ui.canvas;

import dev.enfilade.drawing.Viewport;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.edits.AreaEdits;
import dev.enfilade.editor.tools.ContextActions;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Room;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.areas.DecomposedFloor;
import dev.enfilade.ui.common.RuleMenu;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The menu that a right click on the plan opens. */
public final class CanvasMenu {
    private final WindowContext context;
    private final PlanCanvas canvas;
    private final ContextActions offered;
    private final Document document;
    private final SelectionCommands commands;
    private final ContextMenu menu = new ContextMenu();

    public CanvasMenu(WindowContext context, PlanCanvas canvas, ContextActions offered, SelectionCommands commands) {
        this.context = context;
        this.canvas = canvas;
        this.offered = offered;
        this.document = context.document();
        this.commands = commands;
    }

    void hide() {
        menu.hide();
    }

    void show(Pointer pointer, double screenX, double screenY) {
        context.actions().perform(() -> offered.select(pointer));
        List<MenuItem> offers = offered.at(pointer).stream()
                .map(offer -> item(offer.name(), true, offer.action()))
                .toList();
        List<MenuItem> furnishing = document.selectedPlaced().stream().anyMatch(Room.class::isInstance)
                ? List.of(item("Furnish…", true, () -> context.actions().furnish(false)))
                : List.of();
        open(
                List.of(offers, furnishing, rules(), commands.forContext(Optional.of(pointer)), areas(pointer.at())),
                screenX,
                screenY);
    }

    void showForSelection() {
        Viewport view = context.state().viewport.get();
        Point2D middle = canvas.localToScreen(view.width() / 2, view.height() / 2);
        open(List.of(rules(), commands.forContext(Optional.empty())), middle.getX(), middle.getY());
    }

    private void open(List<List<MenuItem>> groups, double screenX, double screenY) {
        menu.getItems().clear();
        for (List<MenuItem> group : groups) {
            if (!group.isEmpty() && !menu.getItems().isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            menu.getItems().addAll(group);
        }
        menu.show(canvas, screenX, screenY);
    }

    private List<MenuItem> rules() {
        List<MenuItem> items = RuleMenu.items(context);
        return items.size() < 2 ? items : List.of(new Menu("Rules", null, items.toArray(MenuItem[]::new)));
    }

    private List<MenuItem> areas(Point at) {
        return context.live()
                .analysis()
                .areaAt(document.level(), at)
                .map(area -> {
                    DecomposedFloor floor = context.live().analysis().floors().get(Area.floorOf(area.id()));
                    return List.<MenuItem>of(new Menu(
                            "Area",
                            null,
                            item("Rename this area", true, () -> {
                                AreaEdits.pin(document, area);
                                context.actions().rename();
                            }),
                            item("Pin this area", area.pin() == null, () -> AreaEdits.pin(document, area)),
                            item("Add an area here", true, () -> AreaEdits.add(document, at)),
                            item(
                                    "Remove this area",
                                    floor.layout().areas().size() > 1,
                                    () -> AreaEdits.remove(document, area)),
                            new SeparatorMenuItem(),
                            item(
                                    "Reset this room's areas",
                                    !AreaEdits.pinsIn(floor).isEmpty(),
                                    () -> AreaEdits.reset(document, floor))));
                })
                .orElse(List.of());
    }

    private MenuItem item(String text, boolean enabled, Runnable action) {
        MenuItem item = Widgets.item(text, "", () -> context.actions().perform(action));
        item.setDisable(!enabled);
        return item;
    }
}
