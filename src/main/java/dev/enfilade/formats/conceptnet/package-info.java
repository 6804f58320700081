/** ConceptNet dumps, and the word vectors that go with them. */
@NullMarked
package dev.enfilade.formats.conceptnet;

import org.jspecify.annotations.NullMarked;
