/** OpenStreetMap XML. */
@NullMarked
package dev.enfilade.formats.osm;

import org.jspecify.annotations.NullMarked;
