/** The way in and out for every format: picks a reader by content and a writer by name. */
@NullMarked
package dev.enfilade.files;

import org.jspecify.annotations.NullMarked;
