package dev.enfilade.formats.planjson;

import static dev.enfilade.formats.planjson.JsonType.TEXT;

import dev.enfilade.plan.PropertyMap;
import dev.enfilade.plan.Region;

/** Writes and reads regions. */
final class RegionCodec extends UnplacedCodec<Region> {
    private static final JsonFields<Region> FIELDS = identified(
                    new Region("", "", null, PropertyMap.NONE), Region::withId)
            .always("name", TEXT, Region::name, Region::withName)
            .reference("parent", Region::parent, Region::withParent)
            .inline(LocationJson.PROPERTIES, Region::properties, Region::withProperties);

    RegionCodec() {
        super(Region.class, "regions", FIELDS);
    }
}
