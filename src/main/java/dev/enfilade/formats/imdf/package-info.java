/** The Indoor Mapping Data Format. */
@NullMarked
package dev.enfilade.formats.imdf;

import org.jspecify.annotations.NullMarked;
