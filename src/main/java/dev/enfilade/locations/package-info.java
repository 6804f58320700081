/**
 * Locations from delimiters and anchors, and the graph of them, after Dyrda and Belloni, "Space Foundation System: An
 * Approach to Spatial Problems in Games". {@link dev.enfilade.locations.LocationGraph} is the way in for other programs.
 */
@NullMarked
package dev.enfilade.locations;

import org.jspecify.annotations.NullMarked;
