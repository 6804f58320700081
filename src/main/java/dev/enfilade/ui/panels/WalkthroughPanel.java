package dev.enfilade.ui.panels;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.document.Derived;
import dev.enfilade.editor.session.Playtest;
import dev.enfilade.editor.session.WalkthroughModel;
import dev.enfilade.ui.common.ViewState;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The shortest way to win the quest being played, or why there is none. While it is in view, the canvas shows its route. */
public final class WalkthroughPanel extends Panel {
    private final Label summary = new Label();
    private final Label commands = new Label();
    private final Button play = new Button("Play it");
    private final ViewState state;
    private final Derived<WalkthroughModel.Answer> walkthrough;

    public WalkthroughPanel(WindowContext context, Playtest playtest) {
        super("Walkthrough");
        Widgets.follow(
                context.document(), () -> setIdle(context.document().quests().isEmpty()));
        this.state = context.state();
        this.walkthrough = WalkthroughModel.following(playtest, context.scheduler());
        summary.setId("walkthrough-summary");
        summary.setWrapText(true);
        commands.setWrapText(true);
        play.getStyleClass().add(Styles.SMALL);
        play.setMinWidth(Button.USE_PREF_SIZE);
        play.setOnAction(event -> playtest.replay(walkthrough.get().commands()));
        HBox head = new HBox(12, summary, play);
        head.setAlignment(Pos.CENTER_LEFT);
        VBox all = new VBox(6, head, commands);
        all.setId("walkthrough");
        ScrollPane scroll = new ScrollPane(all);
        scroll.setFitToWidth(true);
        setContent(scroll);
        walkthrough.onChange(this::refresh);
        whileShowing(walkthrough);
        onShowingChange(this::refresh);
    }

    private void refresh() {
        WalkthroughModel.Answer answer = walkthrough.get();
        summary.setText(answer.summary());
        summary.pseudoClassStateChanged(Styles.STATE_DANGER, !answer.won());
        commands.setText(String.join(" · ", answer.commands()));
        play.setVisible(!answer.commands().isEmpty());
        state.walkthrough.set(isShowing() ? answer.route() : List.of());
    }
}
