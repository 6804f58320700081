/** Plain sentences about a room, read as edits. */
@NullMarked
package dev.enfilade.conversation;

import org.jspecify.annotations.NullMarked;
