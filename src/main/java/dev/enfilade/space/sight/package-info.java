/** What can be seen from where. */
@NullMarked
package dev.enfilade.space.sight;

import org.jspecify.annotations.NullMarked;
