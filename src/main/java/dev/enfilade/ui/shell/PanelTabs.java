package dev.enfilade.ui.shell;

import atlantafx.base.theme.Styles;
import dev.enfilade.ui.common.ViewState;
import dev.enfilade.ui.panels.Panel;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;

/** Shows some panels as tabs, one at a time. */
final class PanelTabs extends TabPane {
    private final List<Panel> panels;

    /**
     * Tabs with the first panel in view.
     *
     * @param makeRoom is run when a panel asks to be brought to the front
     */
    PanelTabs(List<Panel> panels, ViewState state, Runnable makeRoom) {
        this.panels = panels;
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        getStyleClass().add(Styles.DENSE);
        setMinHeight(34);
        for (Panel panel : panels) {
            getTabs().add(tab(panel));
            panel.onBringToFront(() -> {
                makeRoom.run();
                select(panel);
            });
        }
        state.tool.addListener((property, old, tool) -> panels.stream()
                .filter(panel -> panel.tool().equals(Optional.of(tool)))
                .forEach(this::select));
    }

    /** A tab gets its content when it is first selected, since styling the panels is much of what starting costs. */
    private static Tab tab(Panel panel) {
        Tab tab = new Tab();
        tab.textProperty().bind(panel.title());
        tab.selectedProperty().addListener((property, was, selected) -> {
            panel.setShowing(selected);
            tab.setContent(panel.content());
        });
        return tab;
    }

    void select(Panel panel) {
        getSelectionModel().select(panels.indexOf(panel));
    }
}
