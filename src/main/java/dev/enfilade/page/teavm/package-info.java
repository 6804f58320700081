/** What TeaVM is told, and is given in place of parts of the JDK that it lacks. Only the build loads these. */
@NullMarked
package dev.enfilade.page.teavm;

import org.jspecify.annotations.NullMarked;
