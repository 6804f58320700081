/** Programs that play quests from written instructions. */
@NullMarked
package dev.enfilade.game.agents;

import org.jspecify.annotations.NullMarked;
