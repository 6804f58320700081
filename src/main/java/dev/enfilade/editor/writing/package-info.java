/** Descriptions as they are written, with what the player will read of them. */
@NullMarked
package dev.enfilade.editor.writing;

import org.jspecify.annotations.NullMarked;
