/** The main window, with its menus and bars. */
@NullMarked
package dev.enfilade.ui.shell;

import org.jspecify.annotations.NullMarked;
