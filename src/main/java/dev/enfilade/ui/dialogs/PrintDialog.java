package dev.enfilade.ui.dialogs;

import dev.enfilade.drawing.Overlay;
import dev.enfilade.drawing.PrintSettings;
import dev.enfilade.drawing.overlays.Overlays;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.plan.Plan;
import dev.enfilade.text.Keyword;
import dev.enfilade.ui.common.Widgets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.stage.Window;

/** Asks on what paper, and at what scale, a picture is to be made. */
final class PrintDialog extends Dialog<PrintSettings> {
    PrintDialog(Window owner, ExportFormat format, PrintSettings proposed, Plan plan) {
        initOwner(owner);
        setTitle("Export " + format.title());
        GridPane rows = new GridPane();
        rows.setHgap(12);
        rows.setVgap(8);
        rows.setStyle("-fx-padding: 16;");
        ComboBox<Optional<PrintSettings.Paper>> paper = row(
                rows,
                "Paper",
                Stream.concat(
                                Stream.of(Optional.<PrintSettings.Paper>empty()),
                                Arrays.stream(PrintSettings.Paper.values()).map(Optional::of))
                        .toList(),
                size -> size.map(Keyword::title).orElse("The smallest that will do"));
        ComboBox<Integer> scale = row(
                rows,
                "Scale",
                Stream.concat(Stream.of(0), PrintSettings.usualScales(plan.unit()).stream())
                        .toList(),
                n -> n == 0 ? "The largest that fits" : "1:" + n);
        ComboBox<Integer> dots = row(
                format.offers(ExportFormat.PictureChoice.RESOLUTION) ? rows : new GridPane(),
                "Resolution",
                List.of(proposed.dotsPerInch(), 96, 300, 600),
                n -> n + " dots to the inch");
        ComboBox<Boolean> all = row(
                format.offers(ExportFormat.PictureChoice.ALL_LEVELS)
                                && plan.levels().size() > 1
                        ? rows
                        : new GridPane(),
                "Levels",
                List.of(false, true),
                every -> every ? "All, a page each" : "The one in view");
        FlowPane overlays = new FlowPane(12, 8);
        overlays.setPrefWrapLength(340);
        Map<Overlay, CheckBox> boxes = new LinkedHashMap<>();
        for (Overlay overlay : Overlays.all()) {
            CheckBox box = new CheckBox(overlay.title());
            box.setSelected(proposed.overlays().contains(overlay) && !overlay.has(Overlay.Trait.UNPRINTED_AT_FIRST));
            box.setPrefWidth(160);
            boxes.put(overlay, box);
        }
        overlays.getChildren().addAll(boxes.values());
        rows.addRow(rows.getRowCount(), new Label("Overlays"), overlays);
        CheckBox hidden = new CheckBox("Show things that are hidden or shut away");
        hidden.setId("print-hidden");
        hidden.setSelected(proposed.showsHidden());
        rows.addRow(rows.getRowCount(), new Label("Spoilers"), hidden);
        if (!plan.drawingSettings().hidden().isEmpty()) {
            rows.add(new Label("What is hidden in the outline is left out."), 1, rows.getRowCount());
        }
        getDialogPane().setContent(rows);
        getDialogPane().getButtonTypes().addAll(ButtonType.OK, ButtonType.CANCEL);
        setResultConverter(button -> !ButtonType.OK.equals(button)
                ? null
                : new PrintSettings(
                        boxes.entrySet().stream()
                                .filter(box -> box.getValue().isSelected())
                                .map(Map.Entry::getKey)
                                .toList(),
                        all.getValue() ? null : proposed.level(),
                        paper.getValue().orElse(null),
                        scale.getValue(),
                        dots.getValue(),
                        hidden.isSelected()));
    }

    private static <T> ComboBox<T> row(GridPane rows, String name, List<T> choices, Function<T, String> text) {
        ComboBox<T> box = new ComboBox<>(FXCollections.observableArrayList(choices));
        box.setConverter(Widgets.shownAs(text));
        box.setValue(choices.get(0));
        box.setMaxWidth(Double.MAX_VALUE);
        Label label = new Label(name);
        label.setLabelFor(box);
        rows.addRow(rows.getRowCount(), label, box);
        return box;
    }
}
