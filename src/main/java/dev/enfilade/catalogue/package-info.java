/** Furniture classes and layout plans, and the language that libraries of them are written in. */
@NullMarked
package dev.enfilade.catalogue;

import org.jspecify.annotations.NullMarked;
