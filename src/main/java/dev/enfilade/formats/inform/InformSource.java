package dev.enfilade.formats.inform;

import java.util.Map;

/** The text of an export: its {@code story.ni}, and the extensions of a project. A file that is not there is empty. */
public final class InformSource {
    private final boolean project;
    private final String story;
    private final int mark;
    private final Map<InformExtension, String> extensions;

    InformSource(boolean project, String story, Map<InformExtension, String> extensions) {
        this.project = project;
        this.story = story;
        this.mark = InformWriter.markIn(story);
        this.extensions = Map.copyOf(extensions);
    }

    /** What there is before the first export of a project. */
    public static InformSource emptyProject() {
        return new InformSource(true, "", Map.of());
    }

    /** A source that is all in one file. */
    public static InformSource lone(String story) {
        return new InformSource(false, story, Map.of());
    }

    boolean isProject() {
        return project;
    }

    public String story() {
        return story;
    }

    String extension(InformExtension extension) {
        return extensions.getOrDefault(extension, "");
    }

    boolean hasSameText(InformSource other) {
        return story.equals(other.story) && extensions.equals(other.extensions);
    }

    /** The story above its marked line, with line feeds alone. */
    String aboveMark() {
        return withLineFeeds(story.substring(0, Math.max(0, mark)));
    }

    /** The story from its marked line on, as it was saved. */
    String fromMark() {
        return mark < 0 ? "" : story.substring(mark);
    }

    static String withLineFeeds(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }
}
