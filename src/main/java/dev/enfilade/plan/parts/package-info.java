/** The records that doors and landmarks are made of. */
@NullMarked
package dev.enfilade.plan.parts;

import org.jspecify.annotations.NullMarked;
