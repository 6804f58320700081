/** One description of the picture, free of any toolkit, for whatever paints it. */
@NullMarked
package dev.enfilade.drawing;

import org.jspecify.annotations.NullMarked;
