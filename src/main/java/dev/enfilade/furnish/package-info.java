/** Rule-based layout solving, after Tutenel, Smelik, Bidarra and de Kraker, “Using semantics to improve the design of game worlds” (2009). */
@NullMarked
package dev.enfilade.furnish;

import org.jspecify.annotations.NullMarked;
