/** The live Inform 7 source, and building and running it. */
@NullMarked
package dev.enfilade.editor.inform;

import org.jspecify.annotations.NullMarked;
