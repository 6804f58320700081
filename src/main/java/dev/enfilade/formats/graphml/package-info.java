/** GraphML, for Gephi, yEd, NetworkX and their like. */
@NullMarked
package dev.enfilade.formats.graphml;

import org.jspecify.annotations.NullMarked;
