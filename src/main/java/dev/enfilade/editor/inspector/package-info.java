/** The lines that the inspector shows for the selection. */
@NullMarked
package dev.enfilade.editor.inspector;

import org.jspecify.annotations.NullMarked;
