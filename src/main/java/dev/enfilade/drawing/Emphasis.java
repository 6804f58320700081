package dev.enfilade.drawing;

/** How loudly the overlays are drawn, beside the plan. */
public enum Emphasis {
    /** Light, so that they do not distract from drawing. */
    QUIET,
    /** At full strength, on the plan as it is. Sheets are printed so. */
    FULL,
    /** At full strength, over a dimmed plan. */
    PLAN_DIMMED;

    /** What an overlay's style is drawn with. */
    public DrawingStyle of(DrawingStyle style) {
        if (this != QUIET) {
            return style;
        }
        return switch (style) {
            case SKELETON -> DrawingStyle.QUIET_SKELETON;
            case SKELETON_BRANCH -> DrawingStyle.QUIET_SKELETON_BRANCH;
            case TRAVERSABLE -> DrawingStyle.QUIET_TRAVERSABLE;
            case NEIGHBOUR -> DrawingStyle.QUIET_NEIGHBOUR;
            default -> style;
        };
    }
}
