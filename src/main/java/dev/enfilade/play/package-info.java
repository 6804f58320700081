/** Runs a story: the parser, the rules and what the player is told. */
@NullMarked
package dev.enfilade.play;

import org.jspecify.annotations.NullMarked;
