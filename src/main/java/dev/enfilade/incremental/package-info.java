/** What the stages of an analysis keep their results in, and run their tasks with. */
@NullMarked
package dev.enfilade.incremental;

import org.jspecify.annotations.NullMarked;
