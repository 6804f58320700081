/** Turns pixels into the strokes, fills and texts that the recogniser reads. */
@NullMarked
package dev.enfilade.formats.tracing;

import org.jspecify.annotations.NullMarked;
