/** The one recogniser, which finds walls, doors, windows, stairs and named rooms among the strokes, fills and texts of any drawing. */
@NullMarked
package dev.enfilade.formats.recognition;

import org.jspecify.annotations.NullMarked;
