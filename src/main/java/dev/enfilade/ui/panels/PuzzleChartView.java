package dev.enfilade.ui.panels;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.diagram.ChartLayout;
import dev.enfilade.game.hints.PuzzleChart;
import dev.enfilade.ui.common.Widgets;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.layout.Pane;
import javafx.scene.shape.CubicCurveTo;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;

/** A puzzle chart, read from left to right: a button for each task, and a line to it from each that it needs. */
final class PuzzleChartView extends Pane {
    private static final double WIDTH = 140;
    private static final double HEIGHT = 36;
    private static final double GAP = 26;
    private static final double PITCH = HEIGHT + 6;

    private final Consumer<String> select;
    private PuzzleChart shown = PuzzleChart.EMPTY;

    /** An empty view, which passes on the id of the element of a task that is clicked. */
    PuzzleChartView(Consumer<String> select) {
        this.select = select;
        setId("puzzle-chart");
        setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
    }

    void show(PuzzleChart chart) {
        if (!chart.equals(shown)) {
            shown = chart;
            ChartLayout layout = ChartLayout.of(chart);
            getChildren()
                    .setAll(layout.lines().stream().map(PuzzleChartView::line).toList());
            for (int i = 0; i < chart.tasks().size(); i++) {
                getChildren()
                        .add(button(
                                chart.tasks().get(i),
                                chart.lines().get(i),
                                layout.cells().get(i)));
            }
        }
    }

    private Button button(PuzzleChart.Task task, String inFull, ChartLayout.Cell cell) {
        Button button = new Button(task.text());
        button.setMnemonicParsing(false);
        button.setWrapText(true);
        button.setAlignment(Pos.CENTER_LEFT);
        button.setPrefSize(WIDTH, HEIGHT);
        button.setMinSize(WIDTH, HEIGHT);

        if (task.goal()) {
            button.getStyleClass().addAll(Styles.SUCCESS, Styles.BUTTON_OUTLINED);
        }
        button.setTooltip(Widgets.tooltip(inFull));
        button.setAccessibleText(inFull);
        button.setOnAction(event -> select.accept(task.element()));
        button.relocate(left(cell), cell.row() * PITCH);
        return button;
    }

    private static Path line(List<ChartLayout.Cell> cells) {
        Path path = new Path(new MoveTo(left(cells.get(0)) + WIDTH, middle(cells.get(0))));
        for (int i = 1; i < cells.size(); i++) {
            double x = left(cells.get(i));
            double y = middle(cells.get(i));
            path.getElements().add(new CubicCurveTo(x - GAP / 2, middle(cells.get(i - 1)), x - GAP / 2, y, x, y));
            if (i < cells.size() - 1) {
                path.getElements().add(new LineTo(x + WIDTH, y));
            }
        }
        path.getStyleClass().add("dependency");
        return path;
    }

    private static double left(ChartLayout.Cell cell) {
        return cell.column() * (WIDTH + GAP);
    }

    private static double middle(ChartLayout.Cell cell) {
        return cell.row() * PITCH + HEIGHT / 2;
    }
}
