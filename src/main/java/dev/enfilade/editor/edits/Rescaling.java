package dev.enfilade.editor.edits;

import dev.enfilade.editor.document.Document;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Dimension;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.WallOpening;
import dev.enfilade.plan.settings.Underlay;
import dev.enfilade.plan.settings.WallSettings;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Changes the scale of a recognised plan together with the picture that it was found in, on every level that came from that. */
public final class Rescaling {
    private final double factor;
    private final Point fixed;

    private Rescaling(double factor, Point fixed) {
        this.factor = factor;
        this.fixed = fixed;
    }

    /** Scales about a point, as one undo step. The scale then counts as confirmed. */
    public static void apply(Document document, double factor, Point fixed) {
        Set<Integer> levels = levels(document);
        document.edit(
                "Scale plan and picture", plan -> confirmed(new Rescaling(factor, fixed).scaled(plan, levels), levels));
    }

    /** Takes the scale that was found to be right, as one undo step. */
    public static void confirm(Document document) {
        Set<Integer> levels = levels(document);
        document.edit("Confirm scale", plan -> confirmed(plan, levels));
    }

    /** The levels that were recognised in the same file as the one in view. */
    private static Set<Integer> levels(Document document) {
        String data = document.underlay().map(Underlay::data).orElse("");
        return document.plan().levels().stream()
                .filter(level -> level.underlay() != null
                        && level.underlay().findings().recognised()
                        && level.underlay().data().equals(data))
                .map(Level::number)
                .collect(Collectors.toSet());
    }

    private static Plan confirmed(Plan plan, Set<Integer> levels) {
        return withUnderlays(
                plan,
                levels,
                underlay -> underlay.withFindings(underlay.findings().withScale("")));
    }

    private static Plan withUnderlays(Plan plan, Set<Integer> levels, UnaryOperator<Underlay> change) {
        return plan.withLevels(plan.levels().stream()
                .map(level -> level.underlay() != null && levels.contains(level.number())
                        ? level.withUnderlay(change.apply(level.underlay()))
                        : level)
                .toList());
    }

    private Plan scaled(Plan plan, Set<Integer> levels) {
        List<PlacedElement> elements = plan.all(PlacedElement.class)
                .filter(element -> levels.contains(element.level()))
                .map(this::scaled)
                .toList();
        Plan scaled = withUnderlays(
                plan.withAll(elements),
                levels,
                underlay -> underlay.withFrame(underlay.frame().scaled(factor, fixed)));
        if (elements.size() == plan.all(PlacedElement.class).count()) {
            scaled = scaled.withWalls(new WallSettings(
                    thickness(plan.walls().inner()), thickness(plan.walls().outer())));
        }
        return SpotReferences.mapped(
                scaled,
                spot -> spot instanceof Spot.At at && levels.contains(at.level())
                        ? new Spot.At(at.level(), scaled(at.point()))
                        : spot);
    }

    /** Furniture keeps its size, which is that of the real thing. */
    private PlacedElement scaled(PlacedElement element) {
        PlacedElement moved = element.moved(this::scaled);
        if (moved instanceof WallOpening opening) {
            return opening.resized(length(opening.width()));
        } else if (moved instanceof Wall stretch) {
            return stretch.withThickness(stretch.thickness() == 0 ? 0 : thickness(stretch.thickness()));
        } else if (moved instanceof Dimension dimension) {
            return dimension.withOffset(dimension.offset() * factor);
        } else if (moved instanceof Anchor anchor) {
            return anchor.claiming(anchor.claim().withRadius(length(anchor.radius())));
        } else if (element instanceof Stairs stairs) {
            Stairs placed = stairs.flight() == null
                    ? stairs.moved(this::scaled)
                    : stairs.along(stairs.line().stream().map(this::scaled).toList(), stairs.isSpiral());
            return placed.withWidth(length(stairs.width()));
        }
        return moved;
    }

    private Point scaled(Point point) {
        return fixed.part(point, factor).rounded();
    }

    private double length(double metres) {
        return Math.max(1, Math.rint(1000 * metres * factor)) / 1000;
    }

    private double thickness(double metres) {
        return metres == 0 ? 0 : Math.min(WallSettings.THICKEST, length(metres));
    }
}
