package dev.enfilade.plan;

/**
 * What a story says of itself.
 *
 * @param opening told before the quest's briefing
 * @param ifid the identifier that archives know the story by; empty until it is first exported as a project
 */
public record Imprint(String author, String opening, String ifid) {
    public static final Imprint NONE = new Imprint("", "", "");

    public Imprint {
        if (!ifid.isEmpty() && !isIfid(ifid)) {
            throw new IllegalArgumentException("an IFID is from 8 to 63 capital letters, digits and hyphens");
        }
    }

    public static boolean isIfid(String text) {
        return text.matches("[A-Z0-9-]{8,63}");
    }

    public Imprint withAuthor(String author) {
        return new Imprint(author, opening, ifid);
    }

    public Imprint withOpening(String opening) {
        return new Imprint(author, opening, ifid);
    }

    public Imprint withIfid(String ifid) {
        return new Imprint(author, opening, ifid);
    }
}
