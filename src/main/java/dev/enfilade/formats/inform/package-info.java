/** Inform 7 source text that plays as the story does. */
@NullMarked
package dev.enfilade.formats.inform;

import org.jspecify.annotations.NullMarked;
