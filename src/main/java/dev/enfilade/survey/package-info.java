/** What a reader finds in someone else's floorplan, and the clean-up that makes a plan of it. */
@NullMarked
package dev.enfilade.survey;

import org.jspecify.annotations.NullMarked;
