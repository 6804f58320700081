package dev.enfilade.editor.inspector;

import static java.util.Objects.requireNonNull;

import dev.enfilade.editor.edits.NameEdits;
import dev.enfilade.editor.snap.TypedInput;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.settings.AreaSettings;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.LengthUnit;
import dev.enfilade.text.Numbers;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.Function;

/**
 * One line of the inspector, with the edit that changes it. Every value is text, and choices and switches are text from
 * a list.
 *
 * @param set the edit that gives it a new value; it throws RefusalException, saying why, for a bad one
 */
public record Field(
        String name,
        String help,
        Control control,
        List<String> choices,
        String value,
        BiFunction<Plan, String, Plan> set,
        Topic topic) {
    public static final String ON = "on";
    public static final String OFF = "off";

    /** The value of a field of several things that differ in it. */
    public static final String MIXED = "(mixed)";

    public enum Control {
        LINE,
        PARAGRAPH,
        CHOICE,
        SWITCH,
        READ_ONLY
    }

    public Field(
            String name,
            String help,
            Control control,
            List<String> choices,
            String value,
            BiFunction<Plan, String, Plan> set) {
        this(name, help, control, choices, value, set, Topic.MAIN);
    }

    /** This field in another section. */
    Field about(Topic other) {
        return new Field(name, help, control, choices, value, set, other);
    }

    static Field line(String name, String help, String value, Function<String, Element> edited) {
        return new Field(
                name, help, Control.LINE, List.of(), value, (plan, text) -> plan.with(edited.apply(text.strip())));
    }

    static Field paragraph(String name, String help, String value, Function<String, Element> edited) {
        return new Field(
                name, help, Control.PARAGRAPH, List.of(), value, (plan, text) -> plan.with(edited.apply(text.strip())));
    }

    static Field number(String name, String help, double value, DoubleFunction<Element> edited) {
        return line(name, help, Numbers.format(value, 3), text -> edited.apply(Numbers.parse(text)));
    }

    static Field length(String name, String help, double metres, LengthUnit unit, DoubleFunction<Element> edited) {
        return line(
                name + " (" + unit.symbol() + ")", help, unit.figure(metres), text -> edited.apply(unit.parse(text)));
    }

    static Field toggle(String name, String help, boolean value, Function<Boolean, Element> edited) {
        return new Field(
                name,
                help,
                Control.SWITCH,
                List.of(),
                value ? ON : OFF,
                (plan, text) -> plan.with(edited.apply(text.equals(ON))));
    }

    static <E extends Enum<E>> Field choice(
            String name, String help, List<E> options, E value, BiFunction<Plan, E, Plan> edit) {
        Function<E, String> title =
                option -> option instanceof AreaSettings.Method method ? method.title() : Keyword.title(option);
        List<String> titles = options.stream().map(title).toList();
        return new Field(
                name,
                help,
                Control.CHOICE,
                titles,
                title.apply(value),
                (plan, text) -> edit.apply(plan, options.get(titles.indexOf(text))));
    }

    static <T> Field choice(
            String name, String help, Map<String, T> options, String value, BiFunction<Plan, T, Plan> edit) {
        return new Field(
                name,
                help,
                Control.CHOICE,
                List.copyOf(options.keySet()),
                value,
                (plan, text) -> edit.apply(plan, requireNonNull(options.get(text))));
    }

    public static Field setting(String name, String help, String value, BiFunction<Plan, String, Plan> edit) {
        return new Field(name, help, Control.LINE, List.of(), value, edit);
    }

    static Field fact(String name, String value) {
        return new Field(name, "", Control.READ_ONLY, List.of(), value, (plan, text) -> plan);
    }

    /** The line that renames an element. */
    static Field name(String help, Element element) {
        return line("Name", help, element.name(), name -> NameEdits.renamed(element, name));
    }

    static Field position(PointElement element, LengthUnit unit) {
        return line(
                        "Position (" + unit.symbol() + ")",
                        "x; y",
                        text(element.at(), unit),
                        text -> element.moved(old -> TypedInput.position(text, unit)))
                .about(Topic.SHAPE);
    }

    static String text(Point point, LengthUnit unit) {
        return unit.figure(point.x()) + "; " + unit.figure(point.y());
    }
}
