/** Words and numbers as people read and type them: counting, lengths, keywords, and the refusal that tells a user no. */
@NullMarked
package dev.enfilade.text;

import org.jspecify.annotations.NullMarked;
