/** Opening, saving, importing, exporting and recovering. */
@NullMarked
package dev.enfilade.editor.storage;

import org.jspecify.annotations.NullMarked;
