/** The open plan with its history and selection, and what every part of the editor needs round it: background work, notices and preferences. */
@NullMarked
package dev.enfilade.editor.document;

import org.jspecify.annotations.NullMarked;
