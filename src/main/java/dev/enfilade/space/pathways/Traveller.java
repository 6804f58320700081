package dev.enfilade.space.pathways;

import dev.enfilade.plan.parts.DelimiterType;

/**
 * What decides where someone can go: their size, and what they can get past.
 *
 * @param equipped whether they have what any delimiter asks for
 * @param hasKeys whether locks and one-way doors let them through
 */
record Traveller(double radius, boolean stepFree, boolean equipped, boolean hasKeys) {
    static final Traveller ABLEST = new Traveller(0, false, true, true);

    static Traveller of(RouteOptions options, boolean equipped) {
        return new Traveller(options.radius(), options.stepFree(), equipped, false);
    }

    boolean isStoppedBy(DelimiterType type) {
        return !type.traversable() || (stepFree && type.isStep()) || (!equipped && type.condition() != null);
    }
}
