package dev.enfilade.plan.settings;

import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * The settings for dividing rooms into areas.
 *
 * @param simplify wobbles in a wall smaller than this many metres are ignored; 0 keeps every corner
 * @param coarseness scales how large a wing, bend or junction must be to count as an area; 1 is usual
 * @param greatestLength longer areas are split; 0 is no limit
 */
@RecordBuilder
public record AreaSettings(Method method, double simplify, double coarseness, double greatestLength)
        implements AreaSettingsBuilder.With {
    public static final double FINEST = 0.25;
    public static final double COARSEST = 4;

    public static final AreaSettings USUAL = new AreaSettings(Method.SKELETON, 0.05, 1, 30);

    public enum Method {
        SKELETON("Straight skeleton"),
        MEDIAL_AXIS("Medial axis"),
        LOCATIONS("One area a location"),
        ROOMS("One area a room");

        private final String title;

        Method(String title) {
            this.title = title;
        }

        /** Whether it proposes areas from a floor's shape. The others propose one, whatever the shape. */
        public boolean usesSkeleton() {
            return this == SKELETON || this == MEDIAL_AXIS;
        }

        public String title() {
            return title;
        }
    }

    public AreaSettings {
        if (!(simplify >= 0 && simplify <= 5)) {
            throw new RefusalException("the tolerance for simplifying must be from 0 to 5 m");
        }
        if (!(coarseness >= FINEST && coarseness <= COARSEST)) {
            throw new RefusalException("coarseness must be from 0.25 to 4");
        }
        if (!(greatestLength == 0 || greatestLength >= 2)) {
            throw new RefusalException("the greatest area length must be 2 m or more, or 0 for no limit");
        }
    }
}
