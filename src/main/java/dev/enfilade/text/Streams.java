package dev.enfilade.text;

import java.util.HashSet;
import java.util.function.Predicate;

/** What the engine needs in place of a part of {@link java.util.stream.Stream} that is wrong in the web page. */
public final class Streams {
    private Streams() {}

    /** A filter for one sequential stream, in place of {@code distinct()}. TeaVM's forgets what it has seen between the parts of a {@code concat} or a {@code flatMap}. */
    public static <T> Predicate<T> unseen() {
        return new HashSet<T>()::add;
    }
}
