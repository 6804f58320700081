/** A plan as SVG, PNG and PDF. */
@NullMarked
package dev.enfilade.formats.picture;

import org.jspecify.annotations.NullMarked;
