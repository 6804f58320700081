/** GeoJSON: floorplans in one file or in three, the analysis and the location graph. */
@NullMarked
package dev.enfilade.formats.geojson;

import org.jspecify.annotations.NullMarked;
