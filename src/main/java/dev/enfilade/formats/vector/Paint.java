package dev.enfilade.formats.vector;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.awt.geom.AffineTransform;
import java.util.List;

/** Something that is painted on a page, in the page's units with y up. */
sealed interface Paint {
    Pen pen();

    Box box();

    record Fill(Pen pen, Outline outline) implements Paint {
        @Override
        public Box box() {
            return outline.box();
        }
    }

    record Line(Pen pen, List<Point> points, double width, boolean dashed, boolean curved) implements Paint {
        @Override
        public Box box() {
            return Box.of(points).grown(width / 2);
        }

        Line along(List<Point> stretch) {
            return new Line(pen, stretch, width, dashed, curved);
        }
    }

    /**
     * A letter, or a line of them.
     *
     * @param baseline from where it begins to where the next would
     * @param up as long as the font's size
     */
    record Lettering(Pen pen, String text, Segment baseline, Point up) implements Paint {
        /** The height of a capital letter in a usual font of size 1. */
        private static final double CAPITAL = 0.71;

        /**
         * A letter whose own space, with its start at the origin, is put on the page by a transform.
         *
         * @param size of its font; less than 0 where its space has y down
         */
        static Lettering of(Pen pen, String text, AffineTransform placing, Point advance, double size) {
            double[] xy = {0, 0, advance.x(), advance.y(), 0, size};
            placing.transform(xy, 0, xy, 0, 3);
            Point start = new Point(xy[0], xy[1]);
            return new Lettering(
                    pen, text, new Segment(start, new Point(xy[2], xy[3])), new Point(xy[4], xy[5]).minus(start));
        }

        double height() {
            return CAPITAL * up.length();
        }

        Point middle() {
            return baseline.at(0.5).plus(up.times(CAPITAL / 2));
        }

        @Override
        public Box box() {
            return Box.around(middle(), 0);
        }
    }
}
