/** Rooms made into valid floors that do not overlap, with doors attached to their walls. */
@NullMarked
package dev.enfilade.space.repair;

import org.jspecify.annotations.NullMarked;
