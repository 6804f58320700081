package dev.enfilade.ui.canvas;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.tools.Tool;
import dev.enfilade.ui.common.ViewState;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** A row of buttons for the forms that the current tool can make. It shows only for a tool that has several. */
final class ToolFormsCard extends HBox {
    private final ViewState state;
    private final Runnable picked;
    private List<String> forms = List.of();

    ToolFormsCard(ViewState state, Runnable picked) {
        super(4);
        this.state = state;
        this.picked = picked;
        setId("tool-forms");
        getStyleClass().add("card");
        setAlignment(Pos.CENTER_LEFT);
        setVisible(false);
    }

    void refresh() {
        Tool tool = state.tool.get();
        if (!forms.equals(tool.forms())) {
            forms = tool.forms();
            getChildren().setAll(forms.stream().map(this::button).toList());
        }
        setVisible(!forms.isEmpty());
        for (int i = 0; i < forms.size(); i++) {
            ((ToggleButton) getChildren().get(i)).setSelected(forms.get(i).equals(tool.form()));
        }
    }

    private ToggleButton button(String form) {
        ToggleButton button = new ToggleButton(form);
        button.getStyleClass().add(Styles.SMALL);
        button.setFocusTraversable(false);
        button.setOnAction(event -> {
            state.tool.get().pickForm(form);
            state.hint.set(state.tool.get().hint());
            refresh();
            picked.run();
        });
        return button;
    }
}
