/** Every problem of a plan, gathered in one list. */
@NullMarked
package dev.enfilade.checks;

import org.jspecify.annotations.NullMarked;
