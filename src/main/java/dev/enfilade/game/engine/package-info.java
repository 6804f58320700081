/** Plays a story: the parser, the rules and the descriptions. */
@NullMarked
package dev.enfilade.game.engine;

import org.jspecify.annotations.NullMarked;
