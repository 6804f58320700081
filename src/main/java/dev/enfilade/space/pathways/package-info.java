/** The pathways through each room, and routes over them. */
@NullMarked
package dev.enfilade.space.pathways;

import org.jspecify.annotations.NullMarked;
