package dev.enfilade.ui.panels;

import dev.enfilade.editor.inspector.Field;
import dev.enfilade.ui.common.Widgets;
import java.util.stream.Stream;
import javafx.geometry.HPos;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** A field's label beside its control, or above it where the two would not both fit. Labels wrap, and are never cut short. */
final class FieldRow extends Region {
    private static final double LABEL_SHARE = 0.44;
    private static final double WIDEST_LABEL = 150;
    private static final double GAP = 6;
    private static final double GAP_ABOVE = 2;

    /** Of a longer list of choices, only so many are measured. */
    private static final int MOST_MEASURED = 20;

    /** The size is that of the style sheet. */
    private static final Font FONT = Font.font(12);

    private final Label label;
    private final Control control;
    private final double longestWord;

    /** Settled when the row is made, so that it does not move under the pointer when its value changes. */
    private final double controlNeeds;

    FieldRow(Field field, Control control) {
        this.control = control;
        label = new Label(field.name());
        label.getStyleClass().add("field-label");
        label.setWrapText(true);
        label.setLabelFor(control);
        if (!field.help().isEmpty()) {
            // A tooltip has a scene of its own, so it waits until it may be wanted.
            label.setOnMouseEntered(event -> {
                if (label.getTooltip() == null) {
                    label.setTooltip(Widgets.tooltip(field.help()));
                }
            });
        }
        longestWord = widest(Stream.of(field.name().split(" ", -1)));
        // What is added to the text is the control's padding, and a list's arrow.
        controlNeeds = switch (field.control()) {
            case PARAGRAPH -> Double.POSITIVE_INFINITY;
            case LINE -> widest(Stream.of(field.value())) + 18;
            case CHOICE ->
                widest(Stream.concat(
                                Stream.of(field.value()),
                                field.choices().stream().limit(MOST_MEASURED)))
                        + 42;
            case SWITCH, READ_ONLY -> 0;
        };
        getChildren().addAll(label, control);
    }

    private static double widest(Stream<String> texts) {
        Text ruler = new Text();
        ruler.setFont(FONT);
        return texts.mapToDouble(text -> {
                    ruler.setText(text);
                    return ruler.getLayoutBounds().getWidth();
                })
                .max()
                .orElse(0);
    }

    private static double labelWidth(double width) {
        return Math.floor(Math.min(WIDEST_LABEL, width * LABEL_SHARE));
    }

    private boolean isStacked(double width) {
        return longestWord > labelWidth(width) - GAP || controlNeeds > width - labelWidth(width);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefWidth(double height) {
        return WIDEST_LABEL;
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefHeight(double given) {
        double width = given < 0 ? WIDEST_LABEL : given;
        return isStacked(width)
                ? height(label, width) + GAP_ABOVE + height(control, width)
                : Math.max(height(label, labelWidth(width) - GAP), height(control, width - labelWidth(width)));
    }

    private double height(Control part, double width) {
        return snapSizeY(part.prefHeight(width));
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth();
        if (isStacked(width)) {
            double top = height(label, width) + GAP_ABOVE;
            label.resizeRelocate(0, 0, width, top - GAP_ABOVE);
            control.resizeRelocate(0, top, width, getHeight() - top);
        } else {
            double left = labelWidth(width);
            layoutInArea(
                    label,
                    0,
                    0,
                    left - GAP,
                    getHeight(),
                    0,
                    HPos.LEFT,
                    control instanceof Label ? VPos.TOP : VPos.CENTER);
            double height = height(control, width - left);
            control.resizeRelocate(left, snapPositionY((getHeight() - height) / 2), width - left, height);
        }
    }
}
