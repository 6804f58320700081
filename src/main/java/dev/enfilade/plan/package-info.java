/** All that the designer said, and nothing derived from it. Immutable, in metres, with y up. */
@NullMarked
package dev.enfilade.plan;

import org.jspecify.annotations.NullMarked;
