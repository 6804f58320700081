/** The window's dialogs. */
@NullMarked
package dev.enfilade.ui.dialogs;

import org.jspecify.annotations.NullMarked;
