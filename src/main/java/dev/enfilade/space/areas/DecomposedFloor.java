package dev.enfilade.space.areas;

import dev.enfilade.geometry.Box;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Problem.Severity;
import dev.enfilade.plan.Room;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.RoomFloor;
import dev.enfilade.text.FaultLog;
import dev.enfilade.text.Keyword;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A floor together with its doorways and the areas that it was divided into. */
public record DecomposedFloor(RoomFloor floor, List<Doorway> doorways, DecompositionInput input, AreaLayout layout) {
    public String id() {
        return floor.id();
    }

    public Box box() {
        return floor.box();
    }

    List<Problem> problems() {
        return Stream.concat(
                        layout.shortfalls().stream().map(this::problem),
                        whyNotOnePlace().map(this::notOnePlace).stream())
                .toList();
    }

    /** Why a floor that the designer wants whole is not. */
    private Optional<String> whyNotOnePlace() {
        if (input.wholeness() != Wholeness.ASKED) {
            return Optional.empty();
        } else if (layout.areas().size() == 1) {
            boolean lesserPiece = floor.room().data().onePlace()
                    && !floor.id().equals(floor.room().id());
            return Optional.of("an anchor, a delimiter or another room parts it")
                    .filter(why -> lesserPiece);
        } else if (DecompositionInput.hasRivalStairs(input.requiredSites())) {
            return Optional.of("a place has only one way up and one way down");
        } else if (doorways.size() > Direction.COMPASS.size()) {
            return Optional.of("it has " + doorways.size() + " ways out, and there are eight directions");
        }
        return Optional.of(
                input.hasRivalDoors()
                        ? "too many of its doors lead the same way for each to have an honest direction"
                        : "you have pinned areas in it");
    }

    private Problem notOnePlace(String why) {
        return Problem.of(
                Severity.WARNING,
                "not-one-place",
                floor.room(),
                layout.mainArea().node(),
                floor.room().label() + " cannot be one place: " + why + ".");
    }

    private Problem problem(AreaLayout.Shortfall shortfall) {
        Room room = floor.room();
        String code = Keyword.of(shortfall.kind());
        return switch (shortfall.kind()) {
            case SKELETON_FALLBACK ->
                Problem.of(
                        Severity.WARNING,
                        code,
                        room,
                        shortfall.at(),
                        "The straight skeleton of " + room.label() + " did not verify, so its medial axis was used.");
            case REMOVAL_REFUSED ->
                Problem.of(
                        Severity.WARNING,
                        code,
                        room,
                        shortfall.at(),
                        "An area that you removed from " + room.label()
                                + " stays: it is the only one, or two exits would collide without it.");
            case PIN_CROWDED ->
                Problem.of(
                        Severity.WARNING,
                        code,
                        room,
                        shortfall.at(),
                        "A pin in " + room.label() + " is too close to another to be an area of its own.");
            case DIVISION_FAILED ->
                Problem.of(
                        Severity.ERROR,
                        code,
                        room,
                        shortfall.at(),
                        room.label()
                                + " could not be divided, and is one area. That is a fault in Enfilade; another method may work"
                                + FaultLog.whereToLook() + ".");
            case EXIT_LOST ->
                Problem.of(
                        Severity.ERROR,
                        code,
                        room,
                        shortfall.at(),
                        room.label() + " is too cramped here for each way out to have a direction of its own.");
        };
    }
}
