/** The solver and planner that place furniture by rule. */
@NullMarked
package dev.enfilade.furnishing.layout;

import org.jspecify.annotations.NullMarked;
