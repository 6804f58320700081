/** The parts of a rule of the game: its trigger, its conditions and its effects. */
@NullMarked
package dev.enfilade.plan.rules;

import org.jspecify.annotations.NullMarked;
