/** The words of the game: its messages, its commands and how things are spoken of. */
@NullMarked
package dev.enfilade.game.language;

import org.jspecify.annotations.NullMarked;
