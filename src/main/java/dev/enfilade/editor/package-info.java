/** The document, its history and the drawing tools. Nothing here needs a window. */
@NullMarked
package dev.enfilade.editor;

import org.jspecify.annotations.NullMarked;
