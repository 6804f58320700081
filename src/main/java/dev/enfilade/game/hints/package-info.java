/** The puzzle chart of a walkthrough, and the hints that are made from it. */
@NullMarked
package dev.enfilade.game.hints;

import org.jspecify.annotations.NullMarked;
