package dev.enfilade.editor.rules;

import dev.enfilade.plan.Spot;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/**
 * One control of a form, with what it shows and how it changes what the form is about.
 *
 * @param <T> a rule, or the answers for a mechanic
 */
public sealed interface Blank<T> {
    /** What it is called; no two in a row are called alike. */
    String name();

    /** Whether the form needs something here, and has nothing. */
    default boolean isGap() {
        return false;
    }

    /** Words between the controls. */
    record Words<T>(String name) implements Blank<T> {}

    /**
     * Something on the plan.
     *
     * @param shown what its value is called
     * @param none what having no value means; empty if it must have one
     */
    record Pick<T>(
            String name,
            Wanted wanted,
            @Nullable Spot value,
            String shown,
            String none,
            BiFunction<T, Optional<Spot>, T> set)
            implements Blank<T> {
        @Override
        public boolean isGap() {
            return value == null && none.isEmpty();
        }
    }

    /** Something that is typed. Setting it throws a {@link RefusalException} if it will not do. */
    record Text<T>(String name, Form form, String value, String prompt, boolean required, BiFunction<T, String, T> set)
            implements Blank<T> {
        @Override
        public boolean isGap() {
            return required && value.isBlank();
        }
    }

    /** What is typed in a {@link Text}. */
    enum Form {
        LINE,
        PARAGRAPH,
        NUMBER,
        /** A new flag's name, or one of those in use. */
        FLAG
    }

    record Choice<T>(String name, List<String> options, String value, BiFunction<T, String, T> set)
            implements Blank<T> {
        /** A choice of constants, by their titles. */
        static <T, E> Choice<T> of(
                String name, List<E> options, Function<E, String> title, E value, BiFunction<T, E, T> set) {
            List<String> titles = options.stream().map(title).toList();
            return new Choice<>(
                    name,
                    titles,
                    title.apply(value),
                    (before, chosen) -> set.apply(before, options.get(titles.indexOf(chosen))));
        }
    }

    /** A menu that adds a row above its own. */
    record Adder<T>(String name, List<String> options, BiFunction<T, String, T> add) implements Blank<T> {}

    record Tick<T>(String name, boolean value, BiFunction<T, Boolean, T> set) implements Blank<T> {}

    /** Any number of verbs, by their keywords. */
    record Verbs<T>(String name, List<String> value, BiFunction<T, List<String>, T> set) implements Blank<T> {
        @Override
        public boolean isGap() {
            return value.isEmpty();
        }
    }

    /** A button at the end of a row. */
    record Command<T>(String name, Ikon icon, boolean enabled, UnaryOperator<T> change) implements Blank<T> {}
}
