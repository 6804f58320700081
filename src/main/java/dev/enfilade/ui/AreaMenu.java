package dev.enfilade.ui;

import dev.enfilade.analysis.DividedFloor;
import dev.enfilade.areas.Area;
import dev.enfilade.editor.AreaEdits;
import dev.enfilade.editor.Document;
import dev.enfilade.editor.Workspace;
import dev.enfilade.geometry.Point;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The menu that a right click on an area opens. */
final class AreaMenu {
    private final Workspace workspace;
    private final Runnable rename;
    private final ContextMenu menu = new ContextMenu();

    AreaMenu(Workspace workspace, Runnable rename) {
        this.workspace = workspace;
        this.rename = rename;
    }

    void askForName() {
        rename.run();
    }

    void hide() {
        menu.hide();
    }

    void show(Node canvas, Point at, double screenX, double screenY) {
        Document document = workspace.document();
        Area area = workspace.analysis().areaAt(document.level(), at).orElse(null);
        if (area == null) {
            return;
        }
        DividedFloor floor = workspace.analysis().floors().get(Area.floorOf(area.id()));
        menu.getItems()
                .setAll(
                        item("Rename this area", true, () -> {
                            AreaEdits.pin(document, area);
                            rename.run();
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
                                () -> AreaEdits.reset(document, floor)));
        menu.show(canvas, screenX, screenY);
    }

    private static MenuItem item(String text, boolean enabled, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setDisable(!enabled);
        item.setOnAction(event -> action.run());
        return item;
    }
}
