package dev.enfilade.ui.dialogs;

import dev.enfilade.editor.document.Document;
import dev.enfilade.plan.settings.DrawingSettings;
import dev.enfilade.text.LengthLimits;
import dev.enfilade.text.RefusalException;
import dev.enfilade.ui.common.FormDialog;
import dev.enfilade.ui.common.WindowContext;
import javafx.scene.control.TextField;

/** Asks for the spacing of the plan's grid. */
public final class GridDialog extends FormDialog {
    private final Document document;
    private final TextField spacing;

    public GridDialog(WindowContext context) {
        super(
                context.actions().stage(),
                "Grid size",
                "Drawing snaps to a grid. Give its spacing, such as 30 cm or 2', or leave that empty for a grid that gets finer as you zoom in.",
                "Set");
        document = context.document();
        DrawingSettings settings = document.plan().drawingSettings();
        spacing = line(
                "Spacing", settings.grid() == 0 ? "" : settings.unit().figure(settings.grid()), "Follows the zoom");
    }

    @Override
    protected void accept() {
        DrawingSettings before = document.plan().drawingSettings();
        double metres = spacing.getText().isBlank() ? 0 : before.unit().parse(spacing.getText());
        try {
            document.edit("Change grid size", plan -> plan.withDrawingSettings(before.withGrid(metres)));
        } catch (RefusalException e) {
            throw new RefusalException(LengthLimits.in(before.unit(), String.valueOf(e.getMessage())));
        }
    }
}
