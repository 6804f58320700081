/** Tables of results, as CSV. */
@NullMarked
package dev.enfilade.formats.reports;

import org.jspecify.annotations.NullMarked;
