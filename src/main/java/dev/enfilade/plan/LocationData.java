package dev.enfilade.plan;

/**
 * What the designer says of the location that a room or an anchor makes.
 *
 * @param firstEntry told to the player once, on first coming there
 * @param region the id of the region that it belongs to; empty if none
 */
public record LocationData(String description, String firstEntry, String region, PropertyMap properties) {
    public static final LocationData NONE = new LocationData("", "", "", PropertyMap.NONE);

    public LocationData withDescription(String description) {
        return new LocationData(description, firstEntry, region, properties);
    }

    public LocationData withFirstEntry(String firstEntry) {
        return new LocationData(description, firstEntry, region, properties);
    }

    public LocationData withRegion(String region) {
        return new LocationData(description, firstEntry, region, properties);
    }

    public LocationData withProperties(PropertyMap properties) {
        return new LocationData(description, firstEntry, region, properties);
    }
}
