package dev.enfilade.formats.inform;

import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * The parts of the source that are machinery, which a project keeps as extensions in its materials folder. There are two because
 * Inform needs kinds before the building, and orders like rules as it meets them. Each is included just where a lone source has its
 * text, so the two forms are one program.
 */
enum InformExtension {
    CONCEPTS("Plan Concepts"),
    RULES_OF_PLAY("Rules of Play");

    private static final String AUTHOR = "Enfilade";
    private static final Pattern VOLUME = Pattern.compile("(?m)^Volume .*\n+");
    private static final String NOTE =
            "[Enfilade writes this file anew at each export, for this story alone. It keeps the lines that you add. If you change"
                    + " its own lines, it saves your file beside the new one. A change that is to last belongs in Volume 5 of the story.]";

    private final String title;

    InformExtension(String title) {
        this.title = title;
    }

    /** Its file, from the materials folder. */
    Path file() {
        return Path.of("Extensions", AUTHOR, title + ".i7x");
    }

    /** What stands in the story for a volume that this holds: the volume's heading, and the sentence that includes the rest. */
    String inclusion(String volume) {
        return VOLUME.matcher(volume).results().findFirst().orElseThrow().group() + "Include " + title + " by " + AUTHOR
                + ".\n\n";
    }

    /** Its text down to its last line. */
    String holding(String volume) {
        return title + " by " + AUTHOR + " begins here.\n\n" + NOTE + "\n\n"
                + VOLUME.matcher(volume).replaceFirst("");
    }

    String lastLine() {
        return title + " ends here.";
    }
}
