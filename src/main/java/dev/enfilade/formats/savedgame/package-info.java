/** Saved games. */
@NullMarked
package dev.enfilade.formats.savedgame;

import org.jspecify.annotations.NullMarked;
