/** Finds the shortest way to win a quest, or why there is none. */
@NullMarked
package dev.enfilade.game.solver;

import org.jspecify.annotations.NullMarked;
