package dev.enfilade.ui;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.enfilade.editor.Workspace;
import dev.enfilade.plan.Keyword;
import dev.enfilade.plan.Problem;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The plan's problems. A click selects the culprit and goes to the spot. */
final class ProblemsTab extends Tab {
    ProblemsTab(Workspace workspace, ViewState state) {
        super("Problems");
        ListView<Problem> list = new ListView<>();
        list.setId("problems");
        list.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        list.setPlaceholder(new Label("No problems."));
        list.setCellFactory(Widgets.cells(Problem::message, problem -> graphic(problem, workspace)));
        Runnable visit = () -> Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .ifPresent(problem -> {
                    workspace.document().select(problem.element());
                    Optional.ofNullable(problem.at()).ifPresent(state::reveal);
                });
        list.setOnMouseClicked(event -> visit.run());
        list.setOnKeyReleased(event -> visit.run());
        setContent(list);
        workspace.onProblems(() -> {
            if (!list.getItems().equals(workspace.problems())) {
                list.getItems().setAll(workspace.problems());
            }
            long serious = workspace.problems().stream()
                    .filter(problem -> problem.severity() != Problem.Severity.NOTE)
                    .count();
            setText(serious == 0 ? "Problems" : "Problems (" + serious + ")");
        });
    }

    private static Node graphic(Problem problem, Workspace workspace) {
        Problem.Fix fix = problem.fix();
        if (fix == null) {
            return icon(problem);
        }
        Button button = new Button(fix.name());
        button.setMnemonicParsing(false);
        button.getStyleClass().addAll("fix", Styles.SMALL, Styles.ACCENT, Styles.BUTTON_OUTLINED);
        button.setOnAction(event -> workspace.fix(fix));
        HBox both = new HBox(8, icon(problem), button);
        both.setAlignment(Pos.CENTER_LEFT);
        return both;
    }

    private static Node icon(Problem problem) {
        FontIcon icon = new FontIcon(
                switch (problem.severity()) {
                    case ERROR -> "mdi2c-close-circle";
                    case WARNING -> "mdi2a-alert";
                    case NOTE -> "mdi2i-information-outline";
                });
        icon.getStyleClass().add("problem-" + Keyword.of(problem.severity()));
        return icon;
    }
}
