/** Changes to walls that need the whole building to work out: their thickness, what they are made of, and how openings sit in them. */
@NullMarked
package dev.enfilade.space.walls;

import org.jspecify.annotations.NullMarked;
