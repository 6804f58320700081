/** The drawing surface and what floats on it. */
@NullMarked
package dev.enfilade.ui.canvas;

import org.jspecify.annotations.NullMarked;
