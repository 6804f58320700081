/** The game as data, free of geometry. The engine runs it and the Inform exporter prints it. */
@NullMarked
package dev.enfilade.story;

import org.jspecify.annotations.NullMarked;
