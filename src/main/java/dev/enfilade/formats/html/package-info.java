/** The game as one web page, which holds the engine, the story and its map. */
@NullMarked
package dev.enfilade.formats.html;

import org.jspecify.annotations.NullMarked;
