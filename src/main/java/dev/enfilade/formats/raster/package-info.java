/** Pictures of floorplans, in PNG and JPEG. */
@NullMarked
package dev.enfilade.formats.raster;

import org.jspecify.annotations.NullMarked;
