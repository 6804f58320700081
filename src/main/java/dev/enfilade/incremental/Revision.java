package dev.enfilade.incremental;

import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.PMap;

/** A persistent map on its way to its next version, which remembers the keys whose values really changed. */
public final class Revision<V> {
    private final PMap<String, V> before;
    private final Set<String> changed = new LinkedHashSet<>();
    private PMap<String, V> now;

    public Revision(PMap<String, V> before) {
        this.before = before;
        this.now = before;
    }

    /** Sets a key's value, or removes it. An equal value leaves the old object in place. */
    public void set(String key, @Nullable V value) {
        if (!Objects.equals(now.get(key), value)) {
            now = value == null ? now.minus(key) : now.plus(key, value);
            changed.add(key);
        }
    }

    public PMap<String, V> result() {
        return now;
    }

    public Set<String> changed() {
        return changed;
    }

    /** The old and the new value of every changed key. */
    public Stream<V> oldAndNew() {
        return changed.stream()
                .flatMap(key -> Stream.concat(Stream.ofNullable(before.get(key)), Stream.ofNullable(now.get(key))));
    }
}
