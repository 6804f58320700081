/** Floors divided into linked areas, which are the places of the game. */
@NullMarked
package dev.enfilade.space.areas;

import org.jspecify.annotations.NullMarked;
