/** The plan as a tree of levels, rooms and what is in them, with its folds and its filter. */
@NullMarked
package dev.enfilade.editor.outline;

import org.jspecify.annotations.NullMarked;
