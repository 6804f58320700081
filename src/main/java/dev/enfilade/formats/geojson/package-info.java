/** GeoJSON: the text-game paper's three files, the product's own export, and the analysis. */
@NullMarked
package dev.enfilade.formats.geojson;

import org.jspecify.annotations.NullMarked;
