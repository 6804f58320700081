package dev.enfilade.editor.edits;

import dev.enfilade.editor.document.Document;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.AreaPin;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.settings.AreaSettings;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.areas.DecomposedFloor;
import java.util.List;

/** The designer's changes to the areas, each one undo step. */
public final class AreaEdits {
    private AreaEdits() {}

    public static void use(Document document, AreaSettings.Method method) {
        document.edit("Change method", plan -> plan.withAreas(plan.areas().withMethod(method)));
    }

    /** Multiplies the coarseness, as far as its range allows. */
    public static void coarsen(Document document, double factor) {
        double coarseness = Math.max(
                AreaSettings.FINEST,
                Math.min(
                        AreaSettings.COARSEST,
                        Math.rint(100 * factor * document.plan().areas().coarseness()) / 100));
        document.edit("Change coarseness", plan -> plan.withAreas(plan.areas().withCoarseness(coarseness)));
    }

    /** Keeps an area where it is, and selects its pin so that it can be named. */
    public static void pin(Document document, Area area) {
        AreaPin pin = area.pin();
        if (pin == null) {
            put(document, "Pin area", newPin(document, area.node(), false));
        } else {
            document.select(pin.id());
        }
    }

    public static void add(Document document, Point at) {
        put(document, "Add area", newPin(document, at, false));
    }

    public static void remove(Document document, Area area) {
        AreaPin pin = area.pin();
        put(document, "Remove area", pin == null ? newPin(document, area.node(), true) : pin.withRemoves(true));
    }

    /** The pins in a floor, which {@link #reset} would delete. */
    public static List<String> pinsIn(DecomposedFloor floor) {
        return floor.input().pins().stream().map(AreaPin::id).toList();
    }

    public static void reset(Document document, DecomposedFloor floor) {
        document.edit("Reset areas", plan -> plan.without(pinsIn(floor)));
    }

    private static AreaPin newPin(Document document, Point at, boolean removes) {
        return new AreaPin(document.plan().nextId(ElementKind.PIN), document.level(), "", at.rounded(), removes);
    }

    private static void put(Document document, String name, AreaPin pin) {
        document.edit(name, plan -> plan.with(pin));
        document.select(pin.id());
    }
}
