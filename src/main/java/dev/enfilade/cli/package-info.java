/** The command line. It loads no JavaFX. */
@NullMarked
package dev.enfilade.cli;

import org.jspecify.annotations.NullMarked;
