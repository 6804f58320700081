package dev.enfilade.page.teavm;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.teavm.classlib.java.util.stream.impl.TSimpleStreamImpl;
import org.teavm.classlib.java.util.stream.impl.TWrappingStreamImpl;

/** Stands for TeaVM's {@code distinct()}, which forgets what it has seen between the parts of a {@code concat} or a {@code flatMap}. */
public final class DistinctStreamImpl<T> extends TWrappingStreamImpl<T, T> {
    private final Set<T> seen = new HashSet<>();

    public DistinctStreamImpl(TSimpleStreamImpl<T> source) {
        super(source);
    }

    @Override
    protected Predicate<T> wrap(Predicate<? super T> consumer) {
        return item -> !seen.add(item) || consumer.test(item);
    }
}
