package dev.enfilade.ui.rules;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.rules.Mechanic;
import dev.enfilade.editor.rules.MechanicAnswers;
import dev.enfilade.editor.rules.RuleEdits;
import dev.enfilade.editor.rules.RuleListing;
import dev.enfilade.editor.session.ProblemModel;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.narration.RuleSentence;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Rule;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import dev.enfilade.ui.panels.Panel;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Lists the plan's rules as sentences, over the one that is being edited or else the mechanics that can be added. */
public final class RulesPanel extends Panel {
    private static final KeyCombination UNDO = KeyCombination.keyCombination("Shortcut+Z");

    private final WindowContext context;
    private final Document document;
    private final ProblemModel problems;
    private final TextField search = new TextField();
    private final Button only = Widgets.smallButton("", this::showAll);
    private final ListView<RuleListing> list = new ListView<>();
    private final Label nothing = new Label();
    private final BorderPane lower = new BorderPane();
    private final SplitPane split = new SplitPane(list, lower);
    private final BorderPane browser = new BorderPane();
    private final BorderPane all = new BorderPane();
    private final MechanicTiles tiles = new MechanicTiles(this::begin);
    private final RuleView editor;
    private @Nullable MechanicView mechanic;
    private @Nullable String ruleId;
    /** The element whose rules alone are listed. */
    private @Nullable String about;

    private Set<String> selected = Set.of();
    private int generation;
    private int level;

    public RulesPanel(WindowContext context, ProblemModel problems) {
        super("Rules");
        this.context = context;
        this.document = context.document();
        this.problems = problems;
        this.editor = new RuleView(context, this::closeRule);
        setUpList();
        split.setOrientation(Orientation.VERTICAL);
        split.setDividerPositions(0.36);
        list.setMinHeight(60);
        lower.setMinHeight(120);
        all.setId("rules-panel");
        all.setMinSize(0, 0);
        browser.setTop(header());
        browser.setCenter(split);
        all.setCenter(browser); // The plan's history stands in for that of a rule's texts, so that there is only one.
        editor.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (UNDO.match(event) && event.getTarget() instanceof TextInputControl) {
                context.actions().undo();
                event.consume();
            }
        });
        setContent(all);
        document.onChange(this::follow);
        context.live().onChange(this::show);
        problems.onChange(this::show);
        onShowingChange(this::show);
    }

    private Node header() {
        search.setId("rule-search");
        search.setPromptText("Find a rule");
        search.setAccessibleText("Find a rule");
        search.setPrefColumnCount(8);
        search.textProperty().addListener((property, old, typed) -> show());
        HBox.setHgrow(search, Priority.ALWAYS);
        only.setId("rules-about");
        only.setGraphic(new FontIcon(MaterialDesignC.CLOSE));
        only.setContentDisplay(ContentDisplay.RIGHT);
        only.setMnemonicParsing(false);
        only.setMinWidth(0);
        only.setMaxWidth(200);
        only.setTooltip(Widgets.tooltip("Show all the rules"));
        only.getStyleClass().add("chip");
        Widgets.showWhen(only, only.textProperty().isNotEmpty());
        MenuButton mechanics = new MenuButton("Add a mechanic");
        mechanics.setId("add-mechanic");
        mechanics.getStyleClass().add(Styles.SMALL);
        mechanics.setMinWidth(Region.USE_PREF_SIZE);
        for (Mechanic each : Mechanic.values()) {
            MenuItem item = Widgets.item(each.title() + "…", "", () -> Platform.runLater(() -> begin(each)));
            item.setGraphic(new FontIcon(each.icon()));
            mechanics.getItems().add(item);
        }
        Button add = Widgets.smallButton("New rule", this::addRule);
        add.setId("add-rule");
        return Widgets.header(search, only, mechanics, add);
    }

    private void setUpList() {
        list.setId("rules");
        list.setAccessibleText("Rules");
        list.getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        list.setCellFactory(view -> new RuleCell(list, this::open));
        nothing.setWrapText(true);
        nothing.setPadding(new Insets(8, 24, 8, 24));
        list.setPlaceholder(nothing);
        list.setOnKeyReleased(event -> {
            if (event.getCode().isNavigationKey() || event.getCode() == KeyCode.ENTER) {
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(this::open);
            }
        });
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.DELETE) {
                rule().ifPresent(rule -> context.actions().perform(() -> RuleEdits.delete(document, rule)));
            }
        });
    }

    private RuleSentence sentence() {
        Narration narration = context.live().narration();
        return new RuleSentence(document.plan(), narration.analysis(), narration.story());
    }

    private Optional<Rule> rule() {
        return document.plan().find(Rule.class, ruleId);
    }

    private Optional<Element> subject() {
        return document.plan().find(about);
    }

    /** Comes forward with a mechanic's questions, and with the selected element as an answer where it fits. */
    public void begin(Mechanic chosen) {
        bringToFront();
        MechanicAnswers answers = document.selection()
                .flatMap(element -> chosen.about(element, sentence()))
                .orElse(MechanicAnswers.NONE);
        MechanicView view = new MechanicView(context, chosen, answers, this::sentence, this::closeMechanic);
        mechanic = view;
        show();
        view.begin();
    }

    /** Comes forward with a new rule, about the selected element if there is one. */
    public void addRule() {
        bringToFront();
        mechanic = null;
        search.clear();
        context.actions().perform(() -> RuleEdits.add(document, subject()));
        editor.begin();
    }

    private void open(RuleListing rule) {
        ruleId = rule.id();
        context.actions().perform(() -> document.select(rule.id()));
        show();
    }

    private void closeRule() {
        ruleId = null;
        document.select(Stream.ofNullable(about).toList());
        show();
    }

    /** Any new rules are at the end of the list. */
    private void closeMechanic() {
        mechanic = null;
        ruleId = document.selection()
                .filter(Rule.class::isInstance)
                .map(Element::id)
                .orElse(null);
        search.clear();
        show();
        list.scrollTo(list.getItems().size() - 1);
    }

    private void showAll() {
        about = null;
        show();
    }

    /** A selected rule is opened, and any other element narrows the list. Going to another level lets go of neither. */
    private void follow() {
        if (generation != document.generation()) {
            generation = document.generation();
            mechanic = null;
            ruleId = null;
            about = null;
        }
        if (!selected.equals(document.selectedIds())) {
            boolean wasDeleted =
                    selected.stream().anyMatch(id -> document.plan().find(id).isEmpty());
            selected = document.selectedIds();
            Element element = document.selection().orElse(null);
            if (element instanceof Rule rule) {
                ruleId = rule.id();
                about = about != null && rule.references().contains(about) ? about : null;
            } else if (element != null || (level == document.level() && !wasDeleted)) {
                ruleId = null;
                about = element instanceof PlacedElement ? element.id() : null;
            }
        }
        level = document.level();
        show();
    }

    private void show() {
        if (!isShowing() || document.isPreviewing()) {
            return;
        }
        RuleSentence sentence = sentence();
        if (mechanic != null) {
            mechanic.show();
            all.setCenter(mechanic);

            return;
        }
        all.setCenter(browser);
        Optional<Element> subject = subject();
        only.setText(
                subject.map(context.live().analysis().locations().names()::of).orElse(""));
        showList(sentence, subject);
        rule().ifPresentOrElse(
                        rule -> {
                            editor.show(rule, sentence);
                            lower.setCenter(editor);
                        },
                        () -> {
                            tiles.show(document.selection().filter(PlacedElement.class::isInstance), sentence);
                            lower.setCenter(tiles);
                        });
    }

    private void showList(RuleSentence sentence, Optional<Element> subject) {
        List<RuleListing> found =
                RuleListing.of(
                                sentence,
                                problems.all(),
                                subject.map(Element::id).orElse(null))
                        .stream()
                        .filter(rule -> rule.id().equals(ruleId)
                                || Widgets.matches(
                                        search.getText(), rule.name() + " " + rule.sentence() + " " + rule.trouble()))
                        .toList();
        nothing.setText(
                !search.getText().isBlank()
                        ? "No rule has those words."
                        : subject.map(element -> "No rule names " + sentence.thing(element.id()) + ".")
                                .orElse("There are no rules yet. Begin with a mechanic below, or with a new rule."));
        RuleListing was = list.getSelectionModel().getSelectedItem();
        if (!found.equals(list.getItems())) {
            list.getItems().setAll(found);
        }
        Optional<RuleListing> open =
                found.stream().filter(rule -> rule.id().equals(ruleId)).findFirst();
        open.ifPresentOrElse(list.getSelectionModel()::select, list.getSelectionModel()::clearSelection);
        if (open.isPresent() && (was == null || !was.id().equals(ruleId))) {
            list.scrollTo(Math.max(0, found.indexOf(open.get()) - 1));
        }
    }
}
