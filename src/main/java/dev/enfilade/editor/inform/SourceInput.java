package dev.enfilade.editor.inform;

import dev.enfilade.game.narration.Narration;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What the Inform 7 source is written from.
 *
 * @param export the last export, which holds the author's own code
 */
record SourceInput(
        Narration narration,
        @Nullable String questId,
        @Nullable Path export) {}
