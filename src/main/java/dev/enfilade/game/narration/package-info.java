/** Turns a plan's analysis into a story. */
@NullMarked
package dev.enfilade.game.narration;

import org.jspecify.annotations.NullMarked;
