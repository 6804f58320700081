/** Small controls and view state that all parts of the window share. */
@NullMarked
package dev.enfilade.ui.common;

import org.jspecify.annotations.NullMarked;
