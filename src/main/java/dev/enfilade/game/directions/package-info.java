/** Puts a route into words. */
@NullMarked
package dev.enfilade.game.directions;

import org.jspecify.annotations.NullMarked;
