package dev.enfilade.plan;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The description, region and properties that the designer gives to the location of a room or an anchor.
 *
 * @param firstEntry told to the player once, on first coming there
 * @param region the id of the region that it belongs to; absent if none
 * @param dark whether the player can see nothing there without a light
 * @param onePlace whether the game keeps it whole, however large it is and however it bends
 */
@RecordBuilder
public record LocationData(
        String description,
        String firstEntry,
        @Nullable String region,
        PropertyMap properties,
        boolean dark,
        boolean onePlace)
        implements LocationDataBuilder.With {
    public static final LocationData NONE = new LocationData("", "", null, PropertyMap.NONE, false, false);

    public LocationData withReferences(UnaryOperator<String> map) {
        return region == null ? this : withRegion(map.apply(region));
    }
}
