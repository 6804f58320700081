package dev.enfilade.plan.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * The author's own part of the Inform 7 source. Only Inform runs it, so it is no part of the story. The rest of this record lets an
 * export tell whether the text here or the text in the exported file is the newer.
 *
 * @param ancestors fingerprints of earlier texts that this one was made from, oldest first. Only a text that was saved, exported or
 *     taken from an export can be met again, so only those are listed.
 * @param base the last text that the plan and its export are known to have shared, from which the changes of both can be merged
 * @param seen marks the exported text that was last taken into the plan, or set aside for this; empty if none
 * @param names the source names that the text uses, each with the ground that it covered when it was first used
 */
@RecordBuilder
public record InformCode(String text, List<String> ancestors, String base, String seen, Map<String, String> names)
        implements InformCodeBuilder.With {
    public static final InformCode NONE = new InformCode("", List.of(), "", "", Map.of());

    /** To forget an ancestor costs no more than a needless conflict. */
    private static final int MOST_ANCESTORS = 1000;

    public InformCode {
        ancestors = List.copyOf(ancestors);
        names = Map.copyOf(names);
    }

    /** The same whatever the line ends, and whatever space is round the text. */
    public static String fingerprintOf(String text) {
        CRC32 sum = new CRC32();
        sum.update(text.replace("\r\n", "\n").replace('\r', '\n').strip().getBytes(UTF_8));
        return Long.toHexString(sum.getValue());
    }

    /** Another text, which was made from this one. */
    public InformCode revised(String now) {
        return withAncestor(text).withText(now);
    }

    public InformCode withAncestor(String earlier) {
        if (earlier.isBlank() || descendsFrom(earlier)) {
            return this;
        }
        return withAncestors(Stream.concat(ancestors.stream(), Stream.of(fingerprintOf(earlier)))
                .skip(Math.max(0, ancestors.size() + 1 - MOST_ANCESTORS))
                .toList());
    }

    public boolean descendsFrom(String earlier) {
        return ancestors.contains(fingerprintOf(earlier));
    }
}
