/** Where the pointer settles, and lengths that are typed in its place. */
@NullMarked
package dev.enfilade.editor.snap;

import org.jspecify.annotations.NullMarked;
