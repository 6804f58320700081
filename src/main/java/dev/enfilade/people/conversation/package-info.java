/** Sentences about rooms, read as edits. */
@NullMarked
package dev.enfilade.people.conversation;

import org.jspecify.annotations.NullMarked;
