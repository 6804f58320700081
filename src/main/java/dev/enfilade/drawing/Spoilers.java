package dev.enfilade.drawing;

import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Containment;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.LandmarkTraits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** Takes out of a plan what a player's map must not show: secret doors and stairs, things that are secret, hidden or shut away when the game begins, and all that they hold. */
final class Spoilers {
    private Spoilers() {}

    /** The plan analysed without them, so that no flag, location or pathway gives one away either. */
    static Narration removedFrom(Narration narration) {
        Containment containment = narration.story().containment();
        Deque<String> pending = new ArrayDeque<>();
        narration.plan().all(Landmark.class).forEach(thing -> {
            if (thing.traits().hidden() || thing.traits().secret()) {
                pending.add(thing.id());
            } else if (thing.holds() == LandmarkTraits.Holds.CLOSED || thing.holds() == LandmarkTraits.Holds.LOCKED) {
                pending.addAll(containment.contentsOf(thing.id()));
            }
        });
        Set<String> unseen = new HashSet<>();
        narration.plan().all(Door.class).filter(door -> door.access().secret()).forEach(door -> unseen.add(door.id()));
        narration
                .plan()
                .all(Stairs.class)
                .filter(stairs -> stairs.access().secret())
                .forEach(stairs -> unseen.add(stairs.id()));
        while (!pending.isEmpty()) {
            String id = pending.remove();
            if (unseen.add(id)) {
                pending.addAll(containment.contentsOf(id));
            }
        }
        return unseen.isEmpty() ? narration : narration.update(narration.plan().without(unseen), Work.TO_THE_END);
    }
}
