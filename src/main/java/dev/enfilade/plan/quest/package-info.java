/** The parts of a quest: its goals, its fire and its accepted transcript. */
@NullMarked
package dev.enfilade.plan.quest;

import org.jspecify.annotations.NullMarked;
