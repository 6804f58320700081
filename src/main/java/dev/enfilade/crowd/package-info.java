/** A day in the building: people assigned to activities by an optimiser, who act by behaviour trees and walk the pathways. */
@NullMarked
package dev.enfilade.crowd;

import org.jspecify.annotations.NullMarked;
