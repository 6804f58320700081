/** A painter for each kind of element. */
@NullMarked
package dev.enfilade.drawing.elements;

import org.jspecify.annotations.NullMarked;
