/** Changes to the plan, each one undo step. */
@NullMarked
package dev.enfilade.editor.edits;

import org.jspecify.annotations.NullMarked;
