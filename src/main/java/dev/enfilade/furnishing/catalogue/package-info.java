/** Furniture classes and layout plans, and the language that they are written in. */
@NullMarked
package dev.enfilade.furnishing.catalogue;

import org.jspecify.annotations.NullMarked;
