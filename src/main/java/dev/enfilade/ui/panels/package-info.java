/** The panels beside and under the canvas. */
@NullMarked
package dev.enfilade.ui.panels;

import org.jspecify.annotations.NullMarked;
