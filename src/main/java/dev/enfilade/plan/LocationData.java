package dev.enfilade.plan;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The description, region and properties that the designer gives to the location of a room or an anchor.
 *
 * @param firstEntry told to the player once, on first coming there
 * @param region the id of the region that it belongs to; absent if none
 */
@RecordBuilder
public record LocationData(
        String description, String firstEntry, @Nullable String region, PropertyMap properties)
        implements LocationDataBuilder.With {
    public static final LocationData NONE = new LocationData("", "", null, PropertyMap.NONE);

    public LocationData withReferences(UnaryOperator<String> map) {
        return region == null ? this : withRegion(map.apply(region));
    }
}
