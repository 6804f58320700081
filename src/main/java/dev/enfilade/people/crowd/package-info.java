/** The crowd simulation. */
@NullMarked
package dev.enfilade.people.crowd;

import org.jspecify.annotations.NullMarked;
