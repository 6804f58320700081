package dev.enfilade.plan.settings;

import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * A picture to trace, lying under a level.
 *
 * @param file the name of the file that it came from
 * @param data that file's bytes in Base64, so that it goes wherever the plan does; empty if they are missing
 * @param page of a PDF, from 1
 */
@RecordBuilder
public record Underlay(String file, String data, int page, Frame frame, double opacity, boolean locked)
        implements UnderlayBuilder.With {
    public static final double USUAL_OPACITY = 0.6;

    /** Where a picture lies: its middle, its size in metres, and how many degrees it is turned counterclockwise. */
    @RecordBuilder
    public record Frame(Point middle, double width, double height, double turn) implements UnderlayFrameBuilder.With {
        public Frame {
            if (!(Math.min(width, height) >= 0.01 && Math.max(width, height) <= 1e6)) {
                throw new RefusalException("a picture's sides must be from 1 cm to 1,000 km");
            }
        }

        /** Its corners are the picture's lower left, lower right, upper right and upper left. */
        public Outline outline() {
            return Outline.rectangle(-width / 2, -height / 2, width / 2, height / 2)
                    .map(corner -> middle.plus(corner.turned(turn)));
        }

        public Frame scaled(double factor, Point fixed) {
            return new Frame(fixed.part(middle, factor).rounded(), width * factor, height * factor, turn);
        }

        public Frame at(Point middle) {
            return new Frame(middle, width, height, turn);
        }
    }

    public Underlay {
        if (!(opacity >= 0 && opacity <= 1)) {
            throw new RefusalException("a picture's opacity must be from 0 to 1");
        }
        if (page < 1) {
            throw new RefusalException("pages count from 1");
        }
    }

    public boolean isMissing() {
        return data.isEmpty();
    }
}
