package dev.enfilade.ui.panels;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.session.SuggestionModel;
import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.people.crowd.BuildingProgramme;
import dev.enfilade.people.knowledge.RoomUse;
import dev.enfilade.people.knowledge.Suggestion;
import dev.enfilade.plan.usage.Assertion;
import dev.enfilade.text.Numbers;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** What is suggested for the selected room, beside the whole building's behaviour distribution. */
public final class UsesPanel extends Panel {
    private final WindowContext context;
    private final SuggestionModel suggestionModel;
    private final Document document;
    private final Label heading = Widgets.heading("");
    private final ListView<Suggestion<FurnitureClass>> suggestions = new ListView<>();
    private final Label placeholder = Widgets.muted("");
    private final Button furnish;
    private Optional<RoomUse> shown = Optional.empty();

    public UsesPanel(WindowContext context, SuggestionModel suggestionModel) {
        super("Uses");
        this.context = context;
        this.suggestionModel = suggestionModel;
        this.document = context.document();
        heading.setId("uses-heading");
        heading.setMinWidth(0);
        furnish = Widgets.smallButton(
                "Furnish…",
                () -> context.actions().perform(() -> context.actions().furnish(false)));
        suggestions.setId("suggestions");
        suggestions.setAccessibleText("Suggested equipment");
        suggestions.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        placeholder.setWrapText(true);
        suggestions.setPlaceholder(placeholder);
        suggestions.setCellFactory(Widgets.cells(suggestion -> "", this::row));
        VBox.setVgrow(suggestions, Priority.ALWAYS);
        VBox left = new VBox(Widgets.header(heading, Widgets.spacer(), furnish), suggestions);
        SplitPane both = new SplitPane(left, new DistributionTable(context, suggestionModel));
        both.setDividerPositions(0.42);
        setContent(both);
        whileShowing(suggestionModel.programme());
        suggestionModel.programme().onChange(this::refresh);
        Widgets.follow(document, this::refresh);
    }

    private void refresh() {
        Optional<BuildingProgramme> programme = suggestionModel.programme().get();
        shown = programme.flatMap(known -> document.selection().flatMap(element -> known.room(element.id())));
        List<Suggestion<FurnitureClass>> now = shown.map(
                        use -> use.suggestions(programme.orElseThrow().ontology()))
                .orElse(List.of());
        heading.setText(shown.filter(use -> !use.label().isEmpty())
                .map(use -> "Suggested for “" + use.label() + "”")
                .orElse("Suggestions"));
        heading.setTooltip(Widgets.tooltip("From " + suggestionModel.source()));
        furnish.setDisable(now.isEmpty());
        placeholder.setText(
                programme.isEmpty()
                        ? "Reading common sense…"
                        : shown.isEmpty()
                                ? "Select a room."
                                : "Say what this room is, or what it is used for, in the line above.");
        if (!now.equals(suggestions.getItems())) {
            suggestions.getItems().setAll(now);
        }
    }

    private Node row(Suggestion<FurnitureClass> suggestion) {
        String name = suggestion.subject().id().replace('-', ' ');
        Label title = new Label(name + "  " + Numbers.format(100 * suggestion.weight(), 0) + "%");
        title.setMinWidth(Region.USE_PREF_SIZE);
        Label why = Widgets.muted(suggestion.reasons(2));
        why.setTooltip(Widgets.tooltip(suggestion.reasons(12).replace("; ", "\n")));
        why.setMinWidth(0);
        Button add = Widgets.iconButton(
                MaterialDesignP.PLUS,
                "Add one " + name,
                () -> shown.ifPresent(use -> context.actions()
                        .perform(() ->
                                suggestionModel.add(use.room(), suggestion.subject(), context.actions()::reply))));
        add.setId("suggest-" + suggestion.subject().id());
        Button ban = Widgets.iconButton(MaterialDesignC.CANCEL, "Ban it, or an edge behind it", () -> {});
        ban.setOnAction(event -> bans(suggestion, name).show(ban, Side.BOTTOM, 0, 0));
        HBox row = new HBox(6, add, title, why, Widgets.spacer(), ban);
        row.setAlignment(Pos.CENTER_LEFT);
        row.prefWidthProperty().bind(suggestions.widthProperty().subtract(34));
        return row;
    }

    private ContextMenu bans(Suggestion<FurnitureClass> suggestion, String name) {
        ContextMenu menu = new ContextMenu();
        shown.map(RoomUse::label)
                .filter(label -> !label.isEmpty())
                .ifPresent(label -> menu.getItems()
                        .add(Widgets.item(
                                "Never suggest this for “" + label + "”",
                                "",
                                () -> context.actions()
                                        .perform(() -> suggestionModel.assertEdge(
                                                new Assertion(Assertion.Kind.AT_LOCATION, name, label, 0))))));
        suggestion.because().stream()
                .map(edge -> edge.withWeight(0))
                .distinct()
                .limit(10)
                .forEach(edge -> menu.getItems()
                        .add(Widgets.item(
                                "Ban “" + edge.sentence() + "”",
                                "",
                                () -> context.actions().perform(() -> suggestionModel.assertEdge(edge)))));
        return menu;
    }
}
