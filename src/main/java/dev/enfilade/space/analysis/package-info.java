/** All that is worked out from a plan's shapes, kept up to date edit by edit. */
@NullMarked
package dev.enfilade.space.analysis;

import org.jspecify.annotations.NullMarked;
