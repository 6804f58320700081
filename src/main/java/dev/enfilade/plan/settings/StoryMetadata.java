package dev.enfilade.plan.settings;

import dev.enfilade.text.RefusalException;

/**
 * What a story says of itself.
 *
 * @param opening told before the quest's briefing
 * @param ifid the identifier that archives know the story by; empty until it is first exported as a project
 */
public record StoryMetadata(String author, String opening, String ifid) {
    public static final StoryMetadata NONE = new StoryMetadata("", "", "");

    public StoryMetadata {
        if (!ifid.isEmpty() && !isIfid(ifid)) {
            throw new RefusalException("an IFID is from 8 to 63 capital letters, digits and hyphens");
        }
    }

    public static boolean isIfid(String text) {
        return text.matches("[A-Z0-9-]{8,63}");
    }

    public StoryMetadata withAuthor(String author) {
        return new StoryMetadata(author, opening, ifid);
    }

    public StoryMetadata withOpening(String opening) {
        return new StoryMetadata(author, opening, ifid);
    }

    public StoryMetadata withIfid(String ifid) {
        return new StoryMetadata(author, opening, ifid);
    }
}
