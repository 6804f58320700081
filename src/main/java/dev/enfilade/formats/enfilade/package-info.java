/** The product's own file format. */
@NullMarked
package dev.enfilade.formats.enfilade;

import org.jspecify.annotations.NullMarked;
