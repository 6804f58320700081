package dev.enfilade.formats.inform;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * The names by which the source refers to things. Each is one hyphenated word that ends in its kind, such as
 * {@code Kitchen-room}, so that Inform can read nothing into it and none is short for another.
 */
final class SourceNames {
    private final Map<String, String> names = new HashMap<>();
    private final Map<String, Integer> uses = new HashMap<>();
    private final Set<String> taken = new HashSet<>();

    /** Gives a name to the thing of a kind with an id, numbered if the name is taken. */
    String give(String kind, String id, String written) {
        String words = InformText.plain(written, "-", "Unnamed");
        String stem = words.toLowerCase(Locale.ROOT).endsWith("-" + kind) ? words : words + "-" + kind;
        String name;
        do {
            int use = uses.merge(stem.toLowerCase(Locale.ROOT), 1, Integer::sum);
            name = use == 1 ? stem : stem + "-" + use;
        } while (!taken.add(name.toLowerCase(Locale.ROOT)));
        names.put(kind + " " + id, name);
        return name;
    }

    String of(String kind, String id) {
        return requireNonNull(names.get(kind + " " + id), id);
    }
}
