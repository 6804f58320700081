package dev.enfilade.ui.rules;

import java.util.function.UnaryOperator;

/** What a form's controls ask of whatever holds the form's subject. */
interface FormHost<T> {
    /** Makes a change. It throws a {@link RefusalException} for one that will not do. */
    void change(UnaryOperator<T> change);

    /** Makes a change that is part of a run of typing. */
    default void type(UnaryOperator<T> change) {
        change(change);
    }

    /** Enter was pressed in the form's last text. */
    void finish();
}
