/** The decomposition: one floor at a time, divided into areas that are linked by compass directions. */
@NullMarked
package dev.enfilade.areas;

import org.jspecify.annotations.NullMarked;
