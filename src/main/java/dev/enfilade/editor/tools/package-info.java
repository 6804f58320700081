/** The tools that work on the plan with the pointer. */
@NullMarked
package dev.enfilade.editor.tools;

import org.jspecify.annotations.NullMarked;
