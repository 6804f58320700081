package dev.enfilade.plan;

/** How far, on foot, an anchor claims the space round it, and what it makes of that space. */
public record Claim(double radius, LocationData data) {
    public static final Claim USUAL = new Claim(5, LocationData.NONE);
    public static final double LEAST_RADIUS = 0.1;
    public static final double GREATEST_RADIUS = 10_000;

    public Claim {
        if (!(radius >= LEAST_RADIUS && radius <= GREATEST_RADIUS)) {
            throw new IllegalArgumentException("an anchor's radius must be from 0.1 to 10,000 m");
        }
    }

    public Claim withRadius(double radius) {
        return new Claim(radius, data);
    }

    public Claim withData(LocationData data) {
        return new Claim(radius, data);
    }
}
