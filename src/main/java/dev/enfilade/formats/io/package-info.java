/** Reading and writing files safely: bytes, text, JSON, XML, zips and their limits. */
@NullMarked
package dev.enfilade.formats.io;

import org.jspecify.annotations.NullMarked;
