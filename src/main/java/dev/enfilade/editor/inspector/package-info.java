/** What the editor offers for each kind of element: the inspector's lines, picking on the canvas, and an icon. */
@NullMarked
package dev.enfilade.editor.inspector;

import org.jspecify.annotations.NullMarked;
