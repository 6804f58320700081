/** The window's Inform 7 tab: the author's code, the source, and building it. */
@NullMarked
package dev.enfilade.ui.inform;

import org.jspecify.annotations.NullMarked;
