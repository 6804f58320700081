/** The records that elements are made of. */
@NullMarked
package dev.enfilade.plan.parts;

import org.jspecify.annotations.NullMarked;
