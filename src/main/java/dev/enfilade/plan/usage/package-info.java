/** What the designer says of how the building is used. */
@NullMarked
package dev.enfilade.plan.usage;

import org.jspecify.annotations.NullMarked;
