/** Pathways along the middle of the floor, after "Procedurally Generating Indoor Pathways", and routes over them. */
@NullMarked
package dev.enfilade.pathways;

import org.jspecify.annotations.NullMarked;
