package dev.enfilade.pathways;

/**
 * How a route is to go.
 *
 * @param clearance the width in metres that must be free all the way: the route keeps half of it from everything
 * @param middle whether to keep to the middle, or else take the shortest way
 * @param stepFree whether to avoid stairs and steps
 */
public record Manner(double clearance, boolean middle, boolean stepFree) {
    public static final Manner SHORTEST = new Manner(0, false, false);
    public static final Manner WALKING = new Manner(0.5, true, false);
    public static final Manner WHEELCHAIR = new Manner(0.85, true, true);

    public Manner {
        if (!(clearance >= 0 && clearance <= 20)) {
            throw new IllegalArgumentException("the clearance must be from 0 to 20 m");
        }
    }

    public Manner withClearance(double clearance) {
        return new Manner(clearance, middle, stepFree);
    }

    public Manner withMiddle(boolean middle) {
        return new Manner(clearance, middle, stepFree);
    }

    public Manner withStepFree(boolean stepFree) {
        return new Manner(clearance, middle, stepFree);
    }

    double radius() {
        return clearance / 2;
    }
}
