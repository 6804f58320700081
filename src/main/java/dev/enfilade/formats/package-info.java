/** What the readers and writers of all formats share. */
@NullMarked
package dev.enfilade.formats;

import org.jspecify.annotations.NullMarked;
