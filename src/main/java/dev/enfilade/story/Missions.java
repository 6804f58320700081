package dev.enfilade.story;

import dev.enfilade.analysis.Analysis;
import dev.enfilade.areas.Area;
import dev.enfilade.plan.Claimant;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the places that a plan's quests start and end in. */
final class Missions {
    private Missions() {}

    static List<Mission> of(Analysis analysis, Map<String, Place> places, Wording wording) {
        List<Mission> missions = new ArrayList<>();
        analysis.plan()
                .all(Quest.class)
                .forEach(quest -> of(quest, analysis, places).ifPresent(missions::add));
        Stream.<Element>concat(analysis.plan().all(Room.class), analysis.plan().all(Claimant.class))
                .flatMap(element -> analysis.areaAt(new Spot.In(element.id())).stream())
                .findFirst()
                .or(() -> analysis.floorsInOrder().stream()
                        .findFirst()
                        .map(floor -> floor.layout().mainArea()))
                .ifPresent(start -> missions.add(
                        new Mission("", wording.say("quest.none"), "", start.id(), Direction.NORTH, null, 0)));
        return List.copyOf(missions);
    }

    private static Optional<Mission> of(Quest quest, Analysis analysis, Map<String, Place> places) {
        Optional<Area> start = analysis.areaAt(quest.start());
        Spot end = quest.goal();
        Mission.Goal goal = null;
        if (end != null) {
            Place place =
                    analysis.areaAt(end).map(area -> places.get(area.id())).orElse(null);
            if (place == null) {
                return Optional.empty();
            }
            goal = goal(end, place);
        }
        return start.isEmpty()
                ? Optional.empty()
                : Optional.of(new Mission(
                        quest.id(),
                        quest.label(),
                        quest.briefing().strip(),
                        start.get().id(),
                        quest.facing(),
                        goal,
                        quest.turnLimit()));
    }

    private static Mission.Goal goal(Spot end, Place place) {
        if (end.equals(new Spot.In(place.roomId()))) {
            return new Mission.Goal(place.roomId(), Mission.Extent.ROOM, place.roomName());
        }
        return end.equals(new Spot.In(place.location().id()))
                ? new Mission.Goal(
                        place.location().id(),
                        Mission.Extent.LOCATION,
                        place.location().name())
                : new Mission.Goal(place.id(), Mission.Extent.PLACE, place.heading());
    }
}
