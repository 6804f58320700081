/** Enfilade turns floorplans into text games. */
@NullMarked
package dev.enfilade;

import org.jspecify.annotations.NullMarked;
