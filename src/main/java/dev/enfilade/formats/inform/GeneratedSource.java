package dev.enfilade.formats.inform;

/**
 * All that is printed from the plan, before anything of the author's is joined to it. Each text but the head is whole volumes.
 *
 * @param head the title line and the note under it
 * @param plan the building and the quest
 * @param firstRoom the source name of the room that the game begins in
 */
public record GeneratedSource(
        String head, String concepts, String plan, String rulesOfPlay, PlanNames names, String firstRoom) {
    /** As a lone source has it. */
    String whole() {
        return head + concepts + plan + rulesOfPlay;
    }

    /** As the story of a project has it. */
    String withInclusions() {
        return head
                + InformExtension.CONCEPTS.inclusion(concepts)
                + plan
                + InformExtension.RULES_OF_PLAY.inclusion(rulesOfPlay);
    }

    String textOf(InformExtension extension) {
        return extension.holding(
                switch (extension) {
                    case CONCEPTS -> concepts;
                    case RULES_OF_PLAY -> rulesOfPlay;
                });
    }
}
