/** Floorplans in PDF and SVG: what their pages show, made into drawings for the recogniser. */
@NullMarked
package dev.enfilade.formats.vector;

import org.jspecify.annotations.NullMarked;
