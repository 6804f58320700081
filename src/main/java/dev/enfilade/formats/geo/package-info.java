/** Coordinate systems, and GeoJSON's geometries. */
@NullMarked
package dev.enfilade.formats.geo;

import org.jspecify.annotations.NullMarked;
