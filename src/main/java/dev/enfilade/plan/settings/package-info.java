/** The settings that apply to a whole plan or level. */
@NullMarked
package dev.enfilade.plan.settings;

import org.jspecify.annotations.NullMarked;
