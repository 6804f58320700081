/** A building's graphs laid out as diagrams. */
@NullMarked
package dev.enfilade.editor.diagram;

import org.jspecify.annotations.NullMarked;
