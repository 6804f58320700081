package dev.enfilade.play;

import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Traits;
import dev.enfilade.story.Prop;
import dev.enfilade.story.Thing;
import dev.enfilade.story.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What looking at, searching, moving and wearing things do to one scene. */
record ThingRules(Scene scene) {
    Effect inventory() {
        Naming naming = scene.naming();
        Wording wording = scene.story().wording();
        List<String> names = scene.carried().stream()
                .map(thing -> scene.world().worn().contains(thing.id())
                        ? naming.say("inventory.worn", thing)
                        : naming.a(thing))
                .toList();
        return new Effect(scene.state(), naming.contents(scene.carried()))
                .after(wording.say(
                        names.isEmpty() ? "inventory.none" : "inventory.some",
                        Map.of("list", wording.list(names, "list.and"))));
    }

    Effect examine(Prop prop) {
        if (prop instanceof Thing thing && thing.isSign()) {
            return done(scene.world().reading(thing), "read.done", thing);
        }
        boolean near = !scene.isFar(prop);
        List<String> lines = new ArrayList<>();
        if (!prop.text().isEmpty()) {
            lines.add(prop.text());
        }
        if (prop.canOpen()) {
            lines.add(scene.naming().say(scene.world().isOpen(prop) ? "examine.open" : "examine.closed", prop));
        }
        if (near && prop instanceof Thing thing) {
            lines.addAll(scene.naming().contents(List.of(thing)));
        }
        World world = near && prop instanceof Thing thing && !thing.text().isEmpty()
                ? scene.world().reading(thing)
                : scene.world();
        return lines.isEmpty()
                ? tell("examine.plain", prop)
                : new Effect(scene.state().with(world), lines);
    }

    Effect read(Prop prop) {
        return prop.text().isEmpty() || (prop instanceof Thing thing && thing.isPerson())
                ? tell("read.blank", prop)
                : examine(prop);
    }

    Effect search(Prop prop) {
        if (!(prop instanceof Thing thing)) {
            return find(List.of(), "");
        }
        if (!scene.world().isOpen(thing)) {
            return tell("closed", thing);
        }
        List<Thing> hidden = hiddenAt(thing.id(), scene.story().stowage().contentsOf(thing.id()));
        List<String> seen = scene.naming().contents(List.of(thing));
        return hidden.isEmpty() && !seen.isEmpty()
                ? new Effect(scene.state(), seen)
                : find(
                        hidden,
                        thing.holds() == Traits.Holds.NOTHING ? scene.state().place() : thing.id());
    }

    Effect searchHere() {
        return find(
                hiddenAt(scene.state().place(), scene.place().things()),
                scene.state().place());
    }

    private List<Thing> hiddenAt(String origin, List<String> ids) {
        return ids.stream()
                .map(scene.story()::thing)
                .filter(thing -> scene.world().isHidden(thing)
                        && scene.story().stowage().origin(thing).equals(origin))
                .toList();
    }

    private Effect find(List<Thing> hidden, String holder) {
        World world = scene.world();
        for (Thing thing : hidden) {
            world = world.finding(thing).putting(thing, holder, scene.story());
        }
        Scene after = scene.with(world);
        return new Effect(
                after.state(),
                scene.story()
                        .wording()
                        .say(
                                hidden.isEmpty() ? "search.nothing" : "search.found",
                                Map.of("list", after.naming().list(hidden))));
    }

    Effect take(Prop prop) {
        if (!(prop instanceof Thing thing) || !thing.type().canBeCarried()) {
            return immovable(prop);
        }
        return scene.world().carries(thing)
                ? tell("take.already", thing)
                : done(scene.world().taking(thing), "take.done", thing);
    }

    private Effect immovable(Prop prop) {
        return tell(prop instanceof Thing thing && thing.isPerson() ? "take.person" : "take.fixed", prop);
    }

    Effect takeFrom(Prop prop, Prop holder) {
        return isOn(prop, holder) ? take(prop) : tell("take.not-there", prop);
    }

    private boolean isOn(Prop prop, Prop holder) {
        return prop instanceof Thing thing
                && scene.world().holderOf(thing, scene.story()).equals(holder.id());
    }

    Effect put(Prop prop, Prop with, boolean inside) {
        if (!(with instanceof Thing holder)
                || !(inside ? holder.holds().isContainer() : holder.holds() == Traits.Holds.SURFACE)) {
            return tell(inside ? "put.not-in" : "put.not-on", with);
        }
        if (isOn(prop, holder)) {
            return tell("put.already", prop);
        }
        if (!(prop instanceof Thing thing) || !thing.type().canBeCarried()) {
            return immovable(prop);
        }
        if (thing.equals(holder) || scene.world().encloses(thing, holder, scene.story())) {
            return tell("put.itself", thing);
        }
        if (!scene.world().isOpen(holder)) {
            return tell("closed", holder);
        }
        Effect done = new Effect(
                scene.state().with(scene.world().putting(thing, holder.id(), scene.story())),
                scene.naming().say(inside ? "put.in" : "put.on", thing, holder));
        return scene.world().carries(thing) ? done : done.after(scene.naming().say("first-taking", thing));
    }

    Effect drop(Prop prop) {
        return prop instanceof Thing thing && scene.world().carries(thing)
                ? done(scene.world().putting(thing, scene.state().place(), scene.story()), "drop.done", thing)
                : tell("drop.not-held", prop);
    }

    Effect wear(Prop prop) {
        if (!(prop instanceof Thing thing) || thing.type() != Landmark.Type.WEARABLE) {
            return tell("wear.cannot", prop);
        }
        return scene.world().worn().contains(thing.id())
                ? tell("wear.already", thing)
                : done(scene.world().taking(thing).wearing(thing, true), "wear.done", thing);
    }

    Effect remove(Prop prop) {
        return prop instanceof Thing thing && scene.world().worn().contains(thing.id())
                ? done(scene.world().wearing(thing, false), "remove.done", thing)
                : tell("remove.not-worn", prop);
    }

    /** The player gets up again at once, so there is no posture for other rules to mind. */
    Effect sit(Prop prop) {
        return tell(
                !(prop instanceof Thing thing && thing.seat())
                        ? "sit.cannot"
                        : prop.noun().plural() ? "sit.one-of" : "sit.done",
                prop);
    }

    private Effect done(World world, String key, Prop prop) {
        return new Effect(scene.state().with(world), scene.naming().say(key, prop));
    }

    private Effect tell(String key, Prop prop) {
        return done(scene.world(), key, prop);
    }
}
