/** IndoorGML 1.0. */
@NullMarked
package dev.enfilade.formats.indoorgml;

import org.jspecify.annotations.NullMarked;
