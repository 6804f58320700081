package dev.enfilade.drawing.elements;

import static java.util.Objects.requireNonNull;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.elements.ElementSheet.Layer;
import dev.enfilade.geometry.Point;
import dev.enfilade.locations.Locations;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.quest.Goal;
import java.util.List;
import java.util.Optional;

/** Marks a quest's start, its goals and failures, and where its fire breaks out. */
record QuestPainter(Quest quest) implements ElementPainter {

    @Override
    public void paint(ElementSheet sheet) {
        List<Mark> marks = sheet.layer(Layer.QUESTS);
        if (quest.start() instanceof Spot.At start && start.level() == sheet.level()) {
            marks.add(new Mark.Symbol(
                    start.point(),
                    Mark.Glyph.ARROW,
                    8,
                    DrawingStyle.GOAL,
                    quest.facing().bearing() + sheet.plan().north()));
        }
        Point aside = new Point(14, -14).times(1 / sheet.scale());
        quest.conditions()
                .goals()
                .forEach(goal -> pointOf(goal, sheet)
                        .ifPresent(at ->
                                marks.add(new Mark.Symbol(at.plus(aside), Mark.Glyph.FLAG, 8, DrawingStyle.GOAL))));
        quest.conditions()
                .failures()
                .forEach(goal -> pointOf(goal, sheet)
                        .ifPresent(at ->
                                marks.add(new Mark.Symbol(at.plus(aside), Mark.Glyph.CROSS, 6, DrawingStyle.MISTAKE))));
        Optional.ofNullable(quest.conditions().fire())
                .flatMap(fire -> onLevel(fire.origin(), sheet))
                .ifPresent(at -> marks.add(new Mark.Symbol(at, Mark.Glyph.FLAME, 9, DrawingStyle.FIRE)));
    }

    @Override
    public void highlightAlone(Plan plan, Locations locations, int level, List<Mark> marks) {
        if (quest.start() instanceof Spot.At start && start.level() == level) {
            marks.add(new Mark.Symbol(start.point(), Mark.Glyph.HALO, 13, DrawingStyle.SELECTION));
        }
    }

    /** Where a goal is met, if that is on this level. */
    private static Optional<Point> pointOf(Goal goal, ElementSheet sheet) {
        return Optional.ofNullable(goal.verb().needsPlace() ? goal.where() : new Spot.In(requireNonNull(goal.thing())))
                .flatMap(spot -> onLevel(spot, sheet));
    }

    private static Optional<Point> onLevel(Spot spot, ElementSheet sheet) {
        return sheet.analysis()
                .pointOf(spot)
                .filter(at -> at.level() == sheet.level())
                .map(Spot.At::point);
    }
}
