/** Common sense about rooms: what is in them and what is done there. */
@NullMarked
package dev.enfilade.people.knowledge;

import org.jspecify.annotations.NullMarked;
