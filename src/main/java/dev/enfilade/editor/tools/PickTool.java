package dev.enfilade.editor.tools;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Spot;
import dev.enfilade.text.RefusalException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Takes the click or two that a part of a quest or a rule needs, on any level, and is then put down. It is in no tool bar. */
final class PickTool implements Tool {
    /** What is being asked for. */
    sealed interface Ask {
        String hint();

        /** A room or a location. */
        record Place(String hint, Consumer<Spot> then) implements Ask {}

        /** A point in one. */
        record Position(String hint, Consumer<Spot.At> then) implements Ask {}

        record Thing(String hint, Predicate<PointElement> suits, Function<PointElement, Optional<Ask>> then)
                implements Ask {}

        /** A thing that suits, such as a container, or else a room or a location. */
        record ThingOrPlace(String hint, Predicate<PointElement> suits, Consumer<Spot> then) implements Ask {}
    }

    private final QuestPicking picking;
    private final Runnable done;
    private Ask ask;
    private boolean answered;
    private List<Mark> feedback = List.of();

    PickTool(QuestPicking picking, Ask ask, Runnable done) {
        this.picking = picking;
        this.ask = ask;
        this.done = done;
    }

    @Override
    public ToolLabel label() {
        return new ToolLabel("Pick", ' ', MaterialDesignC.CURSOR_DEFAULT_OUTLINE);
    }

    @Override
    public String hint() {
        return ask.hint() + " Esc gives up.";
    }

    private Optional<PointElement> elementAt(Pointer pointer) {
        return picking.elementAt(
                pointer,
                element -> ask instanceof Ask.Thing thing
                        ? thing.suits.test(element)
                        : ask instanceof Ask.ThingOrPlace either && either.suits.test(element));
    }

    @Override
    public boolean press(Pointer pointer) {
        Optional<PointElement> element = elementAt(pointer);
        Optional<Spot> spot =
                element.<Spot>map(found -> new Spot.In(found.id())).or(() -> picking.place(pointer));
        if (ask instanceof Ask.Thing thing) {
            if (element.isEmpty() && picking.elementAt(pointer, any -> true).isPresent()) {
                throw new RefusalException("that will not do. " + ask.hint().replaceFirst("\\.$", ""));
            }
            Optional<Ask> next = element.flatMap(thing.then);
            answered = element.isPresent() && next.isEmpty();
            ask = next.orElse(ask);
            return element.isPresent();
        }
        spot.ifPresent(found -> {
            if (ask instanceof Ask.Position position) {
                position.then.accept(picking.point(pointer));
            } else if (ask instanceof Ask.ThingOrPlace either) {
                either.then.accept(found);
            } else {
                ((Ask.Place) ask).then.accept(found);
            }
        });
        answered = spot.isPresent();
        return answered;
    }

    @Override
    public void release(Pointer pointer) {
        if (answered) {
            done.run();
        }
    }

    @Override
    public void move(Pointer pointer) {
        feedback = elementAt(pointer)
                .<Mark>map(element -> new Mark.Symbol(element.at(), Mark.Glyph.HALO, 12, DrawingStyle.SELECTION))
                .or(() -> picking.floor(pointer)
                        .filter(floor -> !(ask instanceof Ask.Thing))
                        .map(floor -> new Mark.Fill(floor.outline(), DrawingStyle.SELECTION_FILL)))
                .stream()
                .toList();
    }

    @Override
    public boolean cancel() {
        feedback = List.of();
        return false;
    }

    @Override
    public boolean spansLevels() {
        return true;
    }

    @Override
    public List<Mark> feedback() {
        return feedback;
    }
}
