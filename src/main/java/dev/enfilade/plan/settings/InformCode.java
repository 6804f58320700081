package dev.enfilade.plan.settings;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Map;

/**
 * The author's own part of the Inform 7 source. Only Inform runs it, so it is no part of the story. The rest of this record lets an
 * export tell whether the text here or the text in the exported file is the newer.
 *
 * @param revision grows with each change; 0 if the plan has never had any code
 * @param seen marks the exported text that was last taken into the plan, or set aside for this; empty if none
 * @param names the source names that the text uses, each with the ground that it covered when it was first used
 */
@RecordBuilder
public record InformCode(String text, int revision, String seen, Map<String, String> names)
        implements InformCodeBuilder.With {
    public static final InformCode NONE = new InformCode("", 0, "", Map.of());

    public InformCode {
        names = Map.copyOf(names);
    }

    /** The next revision, with another text. */
    public InformCode revised(String now) {
        return new InformCode(now, revision + 1, seen, names);
    }
}
