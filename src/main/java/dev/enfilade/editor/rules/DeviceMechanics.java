package dev.enfilade.editor.rules;

import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Anchorable;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.rules.Argument;
import dev.enfilade.plan.rules.Condition;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The mechanics of levers, darkness and lights. */
final class DeviceMechanics {
    private static final String[] WORKING = {"pull", "push", "turn", "move", "use", "switch-on"};

    private static final Wanted DEVICE = Wanted.things(
            "a thing", element -> element instanceof Landmark thing && thing.type() != Landmark.Type.PERSON);

    private static final Wanted WORKED = Wanted.things(
                    "", element -> Adjustment.of(element, Argument.SECRET).isPresent())
            .orAPlace("a door, stairs, a thing or a room");

    private DeviceMechanics() {}

    static void lever(MechanicForm form) {
        String lever = form.pick("Lever", DEVICE);
        String target = form.pick("Acts on", WORKED);
        form.change(
                lever,
                Landmark.class,
                "a fixture",
                thing -> thing.type().canBeCarried() ? thing.withType(Landmark.Type.FIXTURE) : thing);
        Element element = form.element(target).orElse(null);
        if (element instanceof Room || element instanceof Anchor) {
            lightSwitch(form, lever, target);
        } else if (element != null) {
            opener(form, lever, element);
        }
    }

    private static void opener(MechanicForm form, String lever, Element target) {
        String id = target.id();
        boolean way = !(target instanceof Landmark);
        boolean lidded = target instanceof Landmark thing && thing.holds().hasLid();
        boolean secret = way ? form.either("Until then it is", "secret", "locked") : !lidded;
        if (secret) {
            form.adjust(id, Argument.SECRET);
        } else {
            form.change(id, Element.class, "locked", DeviceMechanics::locked);
        }
        String text = form.text("Text", "You work " + form.name(lever) + ". " + result(form, lever, target, secret));
        String again = form.text("The next time", "You work " + form.name(lever) + " again, but nothing more happens.");
        Trigger working = Trigger.doing(lever, WORKING);
        Effect effect = Effect.of(way || lidded ? Effect.Kind.OPEN : Effect.Kind.REVEAL, id);
        form.add(Rule.insteadOf(MechanicForm.NEW, working, Effect.say(text), effect)
                .withOnce(true));
        form.add(Rule.insteadOf(MechanicForm.NEW, working, Effect.say(again)));
    }

    /** What the player notices. Whatever has no name is called after its rooms, and one of those may be the secret. */
    private static String result(MechanicForm form, String lever, Element target, boolean secret) {
        List<Optional<String>> leverRooms = rooms(form.story(), lever);
        if (Collections.disjoint(leverRooms, rooms(form.story(), target.id()))) {
            return "Somewhere out of sight, something heavy shifts.";
        }
        String name = form.name(target.id());
        if (target instanceof Landmark) {
            return secret
                    ? "There is a click, and you notice " + name + "."
                    : "With a click, " + name + " " + form.verb(target.id(), "come") + " open.";
        }
        if (target instanceof Stairs) {
            return "With a long scrape of stone, "
                    + (secret ? "a hidden stair is laid bare." : "the way to the stairs opens.");
        }
        return "Something clanks in the wall, and "
                + (target.name().isBlank()
                        ? (secret ? "a hidden door" : "a door") + " swings"
                        : name + " " + form.verb(target.id(), "swing"))
                + " open.";
    }

    private static List<Optional<String>> rooms(Story story, String id) {
        StoryObject object = story.object(id).orElse(null);
        Stream<String> places = object instanceof StoryDoor door
                ? Stream.of(door.near(), door.far())
                : object instanceof Thing thing ? Stream.ofNullable(thing.home()) : Stream.empty();
        return places.map(place -> Optional.ofNullable(story.place(place).roomId()))
                .toList();
    }

    private static Element locked(Element element) {
        if (element instanceof Door door) {
            return door.withState(Door.State.LOCKED).withAccess(door.access().withSecret(false));
        }
        if (element instanceof Stairs stairs) {
            return stairs.withAccess(stairs.access().withLocked(true).withSecret(false));
        }
        Landmark thing = (Landmark) element;
        return thing.withTraits(thing.traits().withHolds(LandmarkTraits.Holds.LOCKED));
    }

    /** Pulling, pushing and turning a switch all flick it, so two rules cover every verb. */
    private static void lightSwitch(MechanicForm form, String lever, String place) {
        form.adjust(lever, Argument.SWITCH);
        darken(form, place);
        Spot spot = new Spot.In(place);
        String on = form.text("Switched on", "The lights come on in " + form.name(place) + ".");
        String off = form.text("Switched off", "The lights go out in " + form.name(place) + ".");
        form.add(Rule.after(
                MechanicForm.NEW,
                Trigger.doing(lever, "switch-on"),
                Effect.say(on),
                Effect.of(Effect.Kind.LIGHT, null).withPlace(spot)));
        form.add(Rule.after(
                MechanicForm.NEW,
                Trigger.doing(lever, "switch-off"),
                Effect.say(off),
                Effect.of(Effect.Kind.DARKEN, null).withPlace(spot)));
    }

    static void darkRoom(MechanicForm form) {
        String room = form.pick("Room", Wanted.PLACE);
        darken(form, room);
        String lamp = form.pick("Light source", DEVICE, "none for now");
        if (!lamp.isEmpty()) {
            lamp(form, lamp).forEach(needed -> keepInHand(form, needed, room));
        }
    }

    /** What makes the light could never be found again, if it lay in the dark. */
    private static void keepInHand(MechanicForm form, String thing, String room) {
        if (form.element(thing).orElse(null) instanceof Landmark landmark
                && landmark.type().canBeCarried()) {
            form.add(Rule.insteadOf(
                            MechanicForm.NEW,
                            Trigger.doing(thing, "drop"),
                            Effect.say("You had better keep hold of " + form.name(thing) + " in so dark a place."))
                    .provided(Condition.of(Condition.Kind.PLAYER_IN, null).withPlace(new Spot.In(room))));
        }
    }

    private static void darken(MechanicForm form, String place) {
        form.change(place, Room.class, "dark", room -> room.withData(room.data().withDark(true)));
        form.change(
                place,
                Anchorable.class,
                "dark",
                owner -> owner.anchor()
                        .map(Anchor::claim)
                        .map(claim -> owner.claiming(claim.withData(claim.data().withDark(true))))
                        .orElse(owner));
    }

    static void light(MechanicForm form) {
        lamp(form, form.pick("Light source", DEVICE));
    }

    /** Makes a thing a light. It gives the things without which that could not be lit again. */
    private static List<String> lamp(MechanicForm form, String lamp) {
        boolean switched = form.either("It shines", "once it is lit", "always");
        LandmarkTraits.Switch power = switched ? LandmarkTraits.Switch.OFF : LandmarkTraits.Switch.NONE;
        form.change(
                lamp,
                Landmark.class,
                switched ? "a light that can be lit and put out" : "a light that always shines",
                thing -> thing.withTraits(thing.traits().withShines(true).withPower(power)));
        String match = switched ? form.pick("Lit with", Wanted.of(Argument.PORTABLE), "nothing else") : "";
        if (match.isEmpty()) {
            return switched ? List.of(lamp) : List.of();
        }
        needsLighting(form, lamp, match);
        return List.of(lamp, match);
    }

    private static void needsLighting(MechanicForm form, String lamp, String match) {
        form.adjust(match, Argument.PORTABLE);
        String without = form.text("Without it", "You are holding nothing to light " + form.name(lamp) + " with.");
        Condition out = Condition.of(Condition.Kind.ON, lamp).not();
        form.add(Rule.insteadOf(MechanicForm.NEW, Trigger.doing(lamp, "switch-on"), Effect.say(without))
                .provided(Condition.of(Condition.Kind.HELD, match).not(), out));
        form.add(Rule.insteadOf(
                        MechanicForm.NEW,
                        Trigger.doing(match, "use-on").withOther(lamp),
                        Effect.say("You light " + form.name(lamp) + " with " + form.name(match) + "."),
                        Effect.of(Effect.Kind.SWITCH_ON, lamp))
                .provided(out));
        form.add(Rule.insteadOf(
                MechanicForm.NEW,
                Trigger.doing(match, "light", "attack"),
                Effect.say("Save " + form.name(match) + " for something that needs lighting.")));
    }
}
