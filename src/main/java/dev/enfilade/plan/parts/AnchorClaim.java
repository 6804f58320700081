package dev.enfilade.plan.parts;

import dev.enfilade.plan.LocationData;
import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.function.UnaryOperator;

/**
 * The radius, measured on foot, within which an anchor claims the space round it, and the data of the location that
 * results.
 */
@RecordBuilder
public record AnchorClaim(double radius, LocationData data) implements AnchorClaimBuilder.With {
    public static final AnchorClaim USUAL = new AnchorClaim(5, LocationData.NONE);
    public static final double LEAST_RADIUS = 0.1;
    public static final double GREATEST_RADIUS = 10_000;

    public AnchorClaim {
        if (!(radius >= LEAST_RADIUS && radius <= GREATEST_RADIUS)) {
            throw new RefusalException("an anchor's radius must be from 0.1 to 10,000 m");
        }
    }

    public AnchorClaim withReferences(UnaryOperator<String> map) {
        return withData(data.withReferences(map));
    }
}
