/** What a reader found in someone else's file, and the one clean-up that makes a plan and a report of it. */
@NullMarked
package dev.enfilade.formats.importing;

import org.jspecify.annotations.NullMarked;
