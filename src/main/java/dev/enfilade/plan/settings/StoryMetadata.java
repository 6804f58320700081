package dev.enfilade.plan.settings;

import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * The author, the opening text and the identifier of a plan's game.
 *
 * @param opening told before the quest's briefing
 * @param ifid the identifier that archives know the story by; empty until it is first exported as a project
 * @param pageMap whether its web page has a map
 */
@RecordBuilder
public record StoryMetadata(String author, String opening, String ifid, boolean pageMap)
        implements StoryMetadataBuilder.With {
    public static final StoryMetadata NONE = new StoryMetadata("", "", "", true);

    public StoryMetadata {
        if (!ifid.isEmpty() && !isIfid(ifid)) {
            throw new RefusalException("an IFID is from 8 to 63 capital letters, digits and hyphens");
        }
    }

    public static boolean isIfid(String text) {
        return text.matches("[A-Z0-9-]{8,63}");
    }
}
