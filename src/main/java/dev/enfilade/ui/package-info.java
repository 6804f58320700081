/** The window. Only this package uses JavaFX. */
@NullMarked
package dev.enfilade.ui;

import org.jspecify.annotations.NullMarked;
