/** Clean rooms, and doors attached to them. Every repair is reported as a problem. */
@NullMarked
package dev.enfilade.repair;

import org.jspecify.annotations.NullMarked;
