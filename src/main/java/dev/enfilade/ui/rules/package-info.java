/** The Rules panel and its forms. */
@NullMarked
package dev.enfilade.ui.rules;

import org.jspecify.annotations.NullMarked;
