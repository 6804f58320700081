/** Everything that follows from a plan's geometry, brought up to date one edit at a time. */
@NullMarked
package dev.enfilade.analysis;

import org.jspecify.annotations.NullMarked;
