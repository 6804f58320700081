/** The supported way into Enfilade from other programs. It needs no JavaFX. */
@NullMarked
package dev.enfilade.api;

import org.jspecify.annotations.NullMarked;
