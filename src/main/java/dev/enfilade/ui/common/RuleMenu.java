package dev.enfilade.ui.common;

import dev.enfilade.editor.rules.Mechanic;
import dev.enfilade.editor.rules.RuleEdits;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.narration.RuleSentence;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.javafx.FontIcon;

/** The ways from the selected element to its rules and mechanics, for the inspector and the canvas's menu. */
public final class RuleMenu {
    private RuleMenu() {}

    /** Whether a rule can name an element, or it is one. */
    public static boolean appliesTo(Element element) {
        return element instanceof Rule || RuleEdits.canName(element);
    }

    /** The items for the selection; none if no rule can name it. */
    public static List<MenuItem> items(WindowContext context) {
        Element element =
                context.document().selection().filter(RuleMenu::appliesTo).orElse(null);
        WindowActions actions = context.actions();
        if (element == null) {
            return List.of();
        }
        if (element instanceof Rule) {
            return List.of(item("Edit the rule", actions::showRules));
        }
        Plan plan = context.document().plan();
        Narration narration = context.live().narration();
        List<MenuItem> items = new ArrayList<>();
        for (Mechanic mechanic :
                Mechanic.suiting(element, new RuleSentence(plan, narration.analysis(), narration.story()))) {
            items.add(item(mechanic, actions));
        }
        items.addAll(List.of(new SeparatorMenuItem(), item("New rule", actions::addRule)));
        long count = plan.all(Rule.class)
                .filter(rule -> rule.references().contains(element.id()))
                .count();
        if (count > 0) {
            items.add(item("Show its " + (count == 1 ? "rule" : count + " rules"), actions::showRules));
        }
        return items;
    }

    /** The items for the menu bar, whatever is selected. */
    public static List<MenuItem> all(WindowActions actions) {
        return Stream.concat(
                        Stream.of(item("New rule", actions::addRule), new SeparatorMenuItem()),
                        Arrays.stream(Mechanic.values()).map(mechanic -> item(mechanic, actions)))
                .toList();
    }

    private static MenuItem item(Mechanic mechanic, WindowActions actions) {
        MenuItem item = item(mechanic.title() + "…", () -> actions.addMechanic(mechanic));
        item.setGraphic(new FontIcon(mechanic.icon()));
        return item;
    }

    /** The action waits until the menu has closed, since it may take the keyboard or put the menu's panel away. */
    private static MenuItem item(String text, Runnable action) {
        return Widgets.item(text, "", () -> Platform.runLater(action));
    }
}
