package dev.enfilade.ui.canvas;

import atlantafx.base.theme.Styles;
import dev.enfilade.drawing.overlays.Overlays;
import dev.enfilade.editor.inspector.AreaExplanation;
import dev.enfilade.space.areas.Area;
import dev.enfilade.ui.common.ViewState;
import dev.enfilade.ui.common.WindowContext;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** The card that explains an area, with its exits and its text, while the pointer rests on it. */
final class AreaCard extends VBox {
    private static final double WIDTH = 290;

    private final WindowContext context;
    private final ViewState state;
    private final PauseTransition rest = new PauseTransition(Duration.millis(450));
    private final Runnable onChange;
    private Optional<Area> area = Optional.empty();

    AreaCard(WindowContext context, Runnable onChange) {
        super(6);
        this.context = context;
        this.state = context.state();
        this.onChange = onChange;
        setId("area-card");
        getStyleClass().add("card");
        setPrefWidth(WIDTH);
        setMouseTransparent(true);
        setVisible(false);
        rest.setOnFinished(event -> show(hovered()));
        state.hover.addListener((property, old, at) -> follow());
        context.live().onChange(this::follow);
    }

    /** The area that the card tells of. */
    Optional<Area> area() {
        return area;
    }

    private Optional<Area> hovered() {
        return state.hover
                .get()
                .filter(at -> state.overlayState.get().shows(Overlays.AREAS))
                .flatMap(at ->
                        context.live().analysis().areaAt(context.document().level(), at));
    }

    private void follow() {
        if (area.isPresent()) {
            show(hovered().filter(now -> now.id().equals(area.orElseThrow().id())));
        }
        if (area.isEmpty()) {
            rest.playFromStart();
        }
    }

    private void show(Optional<Area> now) {
        area = now;
        setVisible(now.isPresent());
        now.map(found -> AreaExplanation.of(found, context.live().narration().story()))
                .filter(account -> !account.equals(getUserData()))
                .ifPresent(account -> {
                    setUserData(account);
                    getChildren()
                            .setAll(
                                    line(account.heading(), "pane-heading"),
                                    line(account.why(), Styles.TEXT_MUTED),
                                    line(
                                            account.exits().isEmpty() ? "No exits" : String.join("\n", account.exits()),
                                            "exits"),
                                    new Separator(),
                                    line(account.text(), "told"));
                });
        onChange.run();
    }

    private static Label line(String text, String style) {
        Label label = new Label(text.length() > 700 ? text.substring(0, 700) + "…" : text);
        label.setWrapText(true);
        label.getStyleClass().add(style);
        return label;
    }
}
