/** The game as data: places, doors, things and quests. */
@NullMarked
package dev.enfilade.game.story;

import org.jspecify.annotations.NullMarked;
