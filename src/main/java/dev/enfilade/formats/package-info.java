/** The list of file formats, and opening and exporting through it. */
@NullMarked
package dev.enfilade.formats;

import org.jspecify.annotations.NullMarked;
