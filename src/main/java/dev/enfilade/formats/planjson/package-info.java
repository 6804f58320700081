/** A plan's settings and elements as JSON, which the plan file and GeoJSON share. */
@NullMarked
package dev.enfilade.formats.planjson;

import org.jspecify.annotations.NullMarked;
