/** Rules, mechanics and verbs as the designer edits them: the forms, and the edits behind them. */
@NullMarked
package dev.enfilade.editor.rules;

import org.jspecify.annotations.NullMarked;
