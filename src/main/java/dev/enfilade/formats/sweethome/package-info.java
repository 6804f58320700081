/** Sweet Home 3D homes. */
@NullMarked
package dev.enfilade.formats.sweethome;

import org.jspecify.annotations.NullMarked;
