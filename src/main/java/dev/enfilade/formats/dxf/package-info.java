/** ASCII DXF drawings. */
@NullMarked
package dev.enfilade.formats.dxf;

import org.jspecify.annotations.NullMarked;
