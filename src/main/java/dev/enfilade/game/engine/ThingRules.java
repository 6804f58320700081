package dev.enfilade.game.engine;

import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryWindow;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.parts.LandmarkTraits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What examining, searching, taking, putting and wearing things do to the game's state. */
record ThingRules(Scene scene) {
    ActionResult inventory() {
        SceneNames naming = scene.naming();
        Wording wording = scene.story().wording();

        return new ActionResult(scene.state(), naming.contents(scene.carried()))
                .after(wording.say(
                        scene.carried().isEmpty() ? "inventory.none" : "inventory.some",
                        Map.of("list", naming.list(scene.carried()))));
    }

    ActionResult examine(StoryObject object) {
        if (object instanceof Thing thing && thing.isSign()) {
            return done(scene.world().reading(thing), "read.done", thing);
        }
        if (object instanceof StoryWindow window && window.text().isEmpty()) {
            return new WindowRules(scene).lookThrough(window);
        }
        boolean near = !scene.isFar(object);
        List<String> lines = new ArrayList<>();
        if (!object.text().isEmpty()) {
            lines.add(object.text());
        }
        if (object.isStairs() && scene.world().isLocked(object)) {
            lines.add(scene.naming().say("locked", object));
        } else if (object.canOpen() && !object.isStairs()) {
            lines.add(scene.naming().say(scene.world().isOpen(object) ? "examine.open" : "examine.closed", object));
        }
        if (object instanceof Thing thing
                && thing.hasSwitch()
                && (!thing.shines() || scene.world().isOn(thing))) {
            lines.add(scene.naming()
                    .say(
                            thing.shines() ? "examine.lit" : scene.world().isOn(thing) ? "examine.on" : "examine.off",
                            thing));
        }
        if (near && object instanceof Thing thing) {
            lines.addAll(scene.naming().contents(List.of(thing)));
        }
        WorldState world =
                near && object instanceof Thing thing && !thing.text().isEmpty() && !Mentions.isOne(thing)
                        ? scene.world().reading(thing)
                        : scene.world();
        return lines.isEmpty()
                ? tell("examine.plain", object)
                : new ActionResult(scene.state().with(world), lines);
    }

    ActionResult read(StoryObject object) {
        return object.text().isEmpty() || (object instanceof Thing thing && thing.isPerson())
                ? tell("read.blank", object)
                : examine(object);
    }

    /** Searches something, or peers through it, which differs only in what is said when nothing is found. */
    ActionResult search(StoryObject object, boolean peering) {
        if (object instanceof StoryWindow window) {
            return new WindowRules(scene).lookThrough(window);
        }
        if (!(object instanceof Thing thing)) {
            return find(List.of(), scene.state().place());
        }
        if (!scene.world().isOpen(thing)) {
            return tell("closed", thing);
        }
        List<Thing> hidden = hiddenAt(thing.id(), scene.story().containment().contentsOf(thing.id()));
        List<String> seen = scene.naming().contents(List.of(thing));
        if (peering && hidden.isEmpty() && seen.isEmpty()) {
            return thing.text().isEmpty() ? tell("view.nothing", thing) : new ActionResult(scene.state(), thing.text());
        }
        return hidden.isEmpty() && !seen.isEmpty()
                ? new ActionResult(scene.state(), seen)
                : find(
                        hidden,
                        thing.holds() == LandmarkTraits.Holds.NOTHING
                                ? scene.state().place()
                                : thing.id());
    }

    ActionResult searchHere() {
        return find(
                hiddenAt(scene.state().place(), scene.place().things()),
                scene.state().place());
    }

    private List<Thing> hiddenAt(String origin, List<String> ids) {
        return ids.stream()
                .map(scene.story()::thing)
                .filter(thing -> scene.world().isHidden(thing)
                        && !thing.secret()
                        && origin.equals(scene.story().containment().origin(thing)))
                .toList();
    }

    private ActionResult find(List<Thing> hidden, String holder) {
        WorldState world = scene.world();
        for (Thing thing : hidden) {
            world = world.finding(thing).putting(thing, holder, scene.story());
        }
        Scene after = scene.with(world);
        return new ActionResult(
                after.state(),
                scene.story()
                        .wording()
                        .say(
                                hidden.isEmpty() ? "search.nothing" : "search.found",
                                Map.of("list", after.naming().list(hidden))));
    }

    ActionResult take(StoryObject object) {
        if (object instanceof StoryDoor stairs && stairs.isStairs()) {
            Direction direction = stairs.directionFrom(scene.state().place());
            return new ActionResult(scene.state(), new ActionRules(scene).adviceOnFlight(direction));
        }
        if (!(object instanceof Thing thing) || !thing.type().canBeCarried()) {
            return immovable(object);
        }
        return scene.world().carries(thing)
                ? tell("take.already", thing)
                : done(scene.world().taking(thing), "take.done", thing);
    }

    private ActionResult immovable(StoryObject object) {
        Thing thing = object instanceof Thing each ? each : null;
        return tell(
                thing != null && thing.isPerson()
                        ? "take.person"
                        : thing != null && thing.scenery() ? "take.scenery" : "take.fixed",
                object);
    }

    ActionResult switchTo(StoryObject object, boolean on) {
        if (!(object instanceof Thing thing) || !thing.hasSwitch()) {
            return tell("switch.cannot", object);
        }
        String lamp = on ? "lit" : "out";
        String device = on ? "on" : "off";
        String state = thing.shines() ? lamp : device;
        return scene.world().isOn(thing) == on
                ? tell("switch.already-" + state, thing)
                : done(scene.world().switching(thing, on), "switch." + state, thing);
    }

    private boolean isOn(StoryObject object, StoryObject holder) {
        return object instanceof Thing thing && scene.world().liesIn(thing, holder.id(), scene.story());
    }

    ActionResult put(StoryObject object, StoryObject with, boolean inside) {
        if (!(with instanceof Thing holder)
                || !(inside ? holder.holds().isContainer() : holder.holds() == LandmarkTraits.Holds.SURFACE)) {
            return tell(inside ? "put.not-in" : "put.not-on", with);
        }
        if (isOn(object, holder)) {
            return tell("put.already", object);
        }
        if (!(object instanceof Thing thing) || !thing.type().canBeCarried()) {
            return immovable(object);
        }
        if (thing.equals(holder) || scene.world().encloses(thing, holder, scene.story())) {
            return tell("put.itself", thing);
        }
        if (!scene.world().isOpen(holder)) {
            return tell("closed", holder);
        }
        return new ActionResult(
                scene.state().with(scene.world().putting(thing, holder.id(), scene.story())),
                scene.naming().say(inside ? "put.in" : "put.on", thing, holder));
    }

    ActionResult drop(StoryObject object) {
        return object instanceof Thing thing && scene.world().carries(thing)
                ? done(scene.world().putting(thing, scene.state().place(), scene.story()), "drop.done", thing)
                : tell("drop.not-held", object);
    }

    ActionResult wear(StoryObject object) {
        if (!(object instanceof Thing thing) || thing.type() != Landmark.Type.WEARABLE) {
            return tell("wear.cannot", object);
        }
        return scene.world().worn().contains(thing.id())
                ? tell("wear.already", thing)
                : done(scene.world().taking(thing).wearing(thing, true), "wear.done", thing);
    }

    ActionResult remove(StoryObject object) {
        return object instanceof Thing thing && scene.world().worn().contains(thing.id())
                ? done(scene.world().wearing(thing, false), "remove.done", thing)
                : tell("remove.not-worn", object);
    }

    /** The player gets up again at once, so there is no posture for other rules to mind. */
    ActionResult sit(StoryObject object) {
        return tell(
                !(object instanceof Thing thing && thing.seat())
                        ? "sit.cannot"
                        : object.noun().plural() ? "sit.one-of" : "sit.done",
                object);
    }

    private ActionResult done(WorldState world, String key, StoryObject object) {
        return new ActionResult(scene.state().with(world), scene.naming().say(key, object));
    }

    private ActionResult tell(String key, StoryObject object) {
        return done(scene.world(), key, object);
    }
}
