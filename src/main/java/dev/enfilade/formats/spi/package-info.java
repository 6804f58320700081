/** What a file format implements to be put in the list of formats. */
@NullMarked
package dev.enfilade.formats.spi;

import org.jspecify.annotations.NullMarked;
