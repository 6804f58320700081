package dev.enfilade.ui.panels;

import atlantafx.base.theme.Styles;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.editor.diagram.Diagram;
import dev.enfilade.editor.diagram.DiagramLayout;
import dev.enfilade.editor.document.Derived;
import dev.enfilade.editor.document.Document;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.plan.Plan;
import dev.enfilade.space.analysis.GraphKind;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Line;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** Shows one of the building's graphs as a diagram, which follows edits and shares the plan's selection. */
public final class DiagramPanel extends Panel {
    private static final List<GraphKind> KINDS = List.of(
            GraphKind.LOCATIONS, GraphKind.AREAS, GraphKind.ACCESSIBILITY, GraphKind.NAVIGATION, GraphKind.DUAL);

    private record Asked(Narration narration, Diagram.View view) {}

    private final WindowContext context;
    private final Derived<Diagram> diagram;
    private final DiagramView picture;
    private final ComboBox<GraphKind> kind = new ComboBox<>(FXCollections.observableArrayList(KINDS));
    private final ToggleButton allLevels =
            toggle("diagram-all-levels", "All levels", "Show the whole building, and not only the level in view");
    private final ToggleButton byPosition = toggle(
            "diagram-by-position",
            "By position",
            "Put each node where it is on the plan, and not where the forces between the nodes put it");
    private final FlowPane legend = new FlowPane(10, 0);
    private final Label summary = Widgets.muted("");
    private int freshLayouts;

    /** The key of the node that was last clicked. */
    private String picked = "";

    private Set<String> litFor = Set.of();

    public DiagramPanel(WindowContext context) {
        super("Graph");
        this.context = context;
        this.picture = new DiagramView(context.state().dark, this::click);
        Derived<Diagram> value = context.scheduler().derived(Diagram.EMPTY);
        this.diagram = value.follow(
                this::asked, (asked, work) -> DiagramLayout.of(asked.narration, asked.view, value.get(), work));
        kind.setId("diagram-kind");
        kind.setAccessibleText("Graph");
        kind.getStyleClass().add(Styles.SMALL);
        kind.setConverter(Widgets.shownAs(DiagramPanel::title));
        kind.setValue(GraphKind.LOCATIONS);
        Button again = Widgets.iconButton(MaterialDesignR.REFRESH, "Lay out afresh", () -> {
            freshLayouts++;
            diagram.refresh();
        });
        again.setId("diagram-afresh");
        again.disableProperty().bind(byPosition.selectedProperty());
        FlowPane controls = new FlowPane(
                3,
                3,
                kind,
                allLevels,
                byPosition,
                again,
                Widgets.iconButton(MaterialDesignF.FIT_TO_PAGE_OUTLINE, "Show the whole diagram", picture::fit));
        controls.setId("diagram-controls");
        summary.setId("diagram-summary");
        summary.setWrapText(true);
        summary.setMinHeight(Region.USE_PREF_SIZE);
        Label hover = new Label();
        hover.setMnemonicParsing(false);
        hover.getStyleClass().add("card");
        hover.setMouseTransparent(true);
        hover.textProperty()
                .bind(picture.hovered().map(node -> node.map(this::describe).orElse("")));
        hover.visibleProperty().bind(hover.textProperty().isNotEmpty());
        StackPane middle = new StackPane(picture, hover);
        middle.setMinSize(0, 0);
        StackPane.setAlignment(hover, Pos.BOTTOM_LEFT);
        StackPane.setMargin(hover, new Insets(6));
        VBox.setVgrow(middle, Priority.ALWAYS);
        VBox footer = new VBox(legend, summary);
        footer.setId("diagram-footer");
        setContent(new VBox(controls, middle, footer));

        Stream.of(kind.valueProperty(), allLevels.selectedProperty(), byPosition.selectedProperty())
                .forEach(property -> property.addListener((same, old, now) -> diagram.refresh()));
        context.live().onChange(diagram::refresh);
        context.document().onChange(() -> {
            diagram.refresh();
            followSelection();
        });
        context.state().dark.addListener((property, was, dark) -> showLegend());
        diagram.onChange(this::show);
        onShowingChange(this::followSelection);
        whileShowing(diagram);
    }

    /** The diagram that is shown. */
    public Diagram diagram() {
        return diagram.get();
    }

    /** The part of the diagram that is in view. */
    public Viewport viewport() {
        return picture.viewport();
    }

    /** What the selection lights in the diagram. */
    public Diagram.Lit lit() {
        return diagram.get().lit(context.document().selectedIds(), picked);
    }

    private static ToggleButton toggle(String id, String text, String help) {
        ToggleButton button = new ToggleButton(text);
        button.setId(id);
        button.getStyleClass().addAll("overlay-toggle", Styles.SMALL);
        button.setTooltip(Widgets.tooltip(help));
        return button;
    }

    private static String title(GraphKind kind) {
        return switch (kind) {
            case LOCATIONS -> "Locations";
            case AREAS -> "Areas and links";
            case ACCESSIBILITY -> "Accessibility";
            case NAVIGATION -> "Navigation";
            case DUAL -> "Dual";
        };
    }

    private Asked asked() {
        Document document = context.document();
        return new Asked(
                context.live().narration(),
                new Diagram.View(
                        kind.getValue(),
                        allLevels.isSelected() ? null : document.level(),
                        !byPosition.isSelected(),
                        document.generation() + freshLayouts));
    }

    private void click(Optional<Diagram.Node> clicked) {
        Document document = context.document();
        picked = clicked.map(Diagram.Node::key).orElse("");
        context.actions()
                .perform(() -> clicked.ifPresentOrElse(
                        node -> {
                            document.showLevel(node.level());
                            document.select(Diagram.selects(node));
                            context.state().reveal(node.at());
                        },
                        document::clearSelection));
        picture.light(lit());
    }

    private void followSelection() {
        if (isShowing() && !litFor.equals(context.document().selectedIds())) {
            litFor = context.document().selectedIds();
            picture.light(lit());
        }
    }

    private String describe(Diagram.Node node) {
        Plan plan = context.document().plan();
        String name = node.shape() != Diagram.Shape.DOOR
                ? node.label()
                : node.elements().stream()
                        .flatMap(id -> plan.find(id).stream())
                        .findFirst()
                        .map(context.live().analysis().locations().names()::of)
                        .orElse("Open border");
        return name
                + plan.level(node.level())
                        .filter(level -> plan.levels().size() > 1)
                        .map(level -> ", " + level.name())
                        .orElse("");
    }

    private void show() {
        Diagram shown = diagram.get();
        litFor = context.document().selectedIds();
        picture.show(shown, lit());
        long own = shown.nodes().stream()
                .filter(node -> node.shape() != Diagram.Shape.ELSEWHERE)
                .count();
        String size = String.format(
                Locale.ROOT,
                "%,d %s, %,d %s.",
                own,
                own == 1 ? "node" : "nodes",
                shown.edges().size(),
                shown.edges().size() == 1 ? "edge" : "edges");
        String limit = String.format(
                Locale.ROOT, " Above %,d nodes a graph is laid out by position.", DiagramLayout.MOST_FOR_FORCES);
        summary.setText(
                own == 0
                        ? "There is nothing here yet. Draw a room, or place an anchor."
                        : size + (shown.view().forces() && !shown.byForces() ? limit : ""));
        showLegend();
    }

    private void showLegend() {
        legend.getChildren()
                .setAll(diagram.get().edges().stream()
                        .map(Diagram.Edge::bond)
                        .distinct()
                        .sorted()
                        .map(this::entry)
                        .toList());
    }

    private Label entry(Diagram.Bond bond) {
        Line sample = new Line(0, 0, 16, 0);
        sample.setStroke(
                Widgets.colour(DiagramView.inkOf(bond), context.state().dark.get()));
        sample.setStrokeWidth(bond == Diagram.Bond.NEIGHBOUR ? 1 : 2);
        if (bond == Diagram.Bond.NEIGHBOUR) {
            sample.getStrokeDashArray().addAll(3.0, 4.0);
        }
        boolean locations = diagram.get().view().kind() == GraphKind.LOCATIONS;
        return new Label(
                switch (bond) {
                    case NEIGHBOUR -> locations ? "Neighbours" : "Shared wall";
                    case WAY ->
                        locations ? "Traversable" : diagram.get().view().kind() == GraphKind.AREAS ? "Link" : "Doorway";
                    case STAIRS -> "Between levels";
                    case RELATION -> "Your relations";
                },
                sample);
    }
}
