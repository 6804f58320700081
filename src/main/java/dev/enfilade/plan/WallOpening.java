package dev.enfilade.plan;

import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;

/** An element that sits in a wall, such as a door. The editor slides it along its wall, and moves it with that wall. */
public sealed interface WallOpening extends PointElement permits Door, Window {

    /** In metres, along the wall. */
    double width();

    WallOpening resized(double width);

    /** Whether it swings to the side of its wall that a vector points to. */
    boolean opensTo(Point side);

    @Override
    WallOpening moved(UnaryOperator<Point> move);

    @Override
    WallOpening turned(DoubleUnaryOperator bearing, boolean mirrored);

    /** The point of a wall nearest to another that leaves an opening of some width clear of the wall's ends. */
    static Point seat(Segment wall, Point wanted, double width) {
        double margin = wall.length() > width ? width / 2 / wall.length() : 0;
        return wall.at(Math.max(margin, Math.min(1 - margin, wall.fraction(wanted))))
                .rounded();
    }
}
