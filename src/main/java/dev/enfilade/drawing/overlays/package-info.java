/** The overlays that can be switched on over the plan, one class each, and the list of them. */
@NullMarked
package dev.enfilade.drawing.overlays;

import org.jspecify.annotations.NullMarked;
