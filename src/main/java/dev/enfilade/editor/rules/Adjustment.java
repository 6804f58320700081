package dev.enfilade.editor.rules;

import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.rules.Argument;
import java.util.Optional;

/**
 * The change that makes an element fit to be a rule's argument, as making a door secret lets a rule reveal it.
 *
 * @param lack what it is not yet: "secret"
 * @param offer what the change is called
 */
public record Adjustment(String lack, String offer, Element changed) {
    /** The change for an element, whether or not it needs one; empty if nothing would make it fit. */
    static Optional<Adjustment> of(Element element, Argument argument) {
        if (element instanceof Landmark thing) {
            return of(thing, argument);
        }
        if (element instanceof Door door) {
            return switch (argument) {
                case SECRET -> secret(door.withAccess(door.access().withSecret(true)));
                case OPENABLE ->
                    Optional.of(new Adjustment(
                            "a door that shuts",
                            "Give it a leaf",
                            door.hasLeaf() ? door : door.withState(Door.State.CLOSED)));
                default -> Optional.empty();
            };
        }
        if (element instanceof Stairs stairs && !stairs.withinLevel()) {
            return switch (argument) {
                case SECRET -> secret(stairs.withAccess(stairs.access().withSecret(true)));
                case OPENABLE ->
                    Optional.of(new Adjustment(
                            "locked",
                            "Lock it",
                            stairs.withAccess(stairs.access().withLocked(true))));
                default -> Optional.empty();
            };
        }
        return Optional.empty();
    }

    private static Optional<Adjustment> of(Landmark thing, Argument argument) {
        LandmarkTraits traits = thing.traits();
        Landmark loose = thing.withTraits(traits.withScenery(false));
        boolean person = thing.type() == Landmark.Type.PERSON;
        Optional<Adjustment> adjustment = switch (argument) {
            case THING -> Optional.of(new Adjustment("a thing", "", thing));
            case SECRET -> secret(thing.withTraits(traits.withSecret(true)));
            case PORTABLE ->
                Optional.of(new Adjustment(
                        "portable",
                        "Make it portable",
                        thing.type().canBeCarried() ? thing : loose.withType(Landmark.Type.PORTABLE)));
            case WEARABLE ->
                Optional.of(new Adjustment("wearable", "Make it wearable", loose.withType(Landmark.Type.WEARABLE)));
            case SWITCH ->
                Optional.of(new Adjustment(
                        "a switch",
                        "Make it a switch",
                        traits.power() == LandmarkTraits.Switch.NONE
                                ? thing.withTraits(traits.withPower(LandmarkTraits.Switch.OFF))
                                : thing));
            case OPENABLE -> holding(thing, LandmarkTraits.Holds.CLOSED, "a container with a lid", "Give it a lid");
            case PLACE_OR_HOLDER ->
                holding(thing, LandmarkTraits.Holds.SURFACE, "a container or a surface", "Make it a surface");
            case PLACE, FLAG, TEXT, POINTS -> Optional.empty();
        };
        return adjustment.filter(found -> !person || argument == Argument.THING || argument == Argument.SECRET);
    }

    private static Optional<Adjustment> secret(Element changed) {
        return Optional.of(new Adjustment("secret", "Make it secret", changed));
    }

    private static Optional<Adjustment> holding(Landmark thing, LandmarkTraits.Holds holds, String lack, String offer) {
        return thing.type().canHold()
                ? Optional.of(new Adjustment(
                        lack, offer, thing.withTraits(thing.traits().withHolds(holds))))
                : Optional.empty();
    }
}
