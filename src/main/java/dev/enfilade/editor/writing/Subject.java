package dev.enfilade.editor.writing;

import dev.enfilade.drawing.Typeface;
import dev.enfilade.game.language.Wording;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Room;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Something that can be described, as a list shows it.
 *
 * @param where its room and its level, as far as they help to tell it from others
 */
public record Subject(String id, Sort sort, String name, String where, boolean described) {
    /** The sorts of subject, in the order in which most authors come to them. */
    public enum Sort {
        PLACES("Rooms and locations"),
        THINGS("Things and people"),
        OPENINGS("Doors, windows, stairs"),
        FURNITURE("Furniture");

        private final String title;

        Sort(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    /** All of a plan's, level by level. */
    public static List<Subject> all(Analysis analysis, Work work) {
        return analysis.plan()
                .all(PlacedElement.class)
                .filter(element -> !Passage.of(element).isEmpty())
                .sorted(Comparator.comparingInt(PlacedElement::level))
                .map(element -> {
                    work.checkpoint();
                    return of(element, analysis);
                })
                .toList();
    }

    /** The subject that an element is. The analysis may be an edit behind it. */
    public static Subject of(PlacedElement element, Analysis analysis) {
        List<String> where = new ArrayList<>();
        roomsOf(element, analysis).ifPresent(where::add);
        if (analysis.plan().levels().size() > 1) {
            analysis.plan().level(element.level()).map(Level::name).ifPresent(where::add);
        }
        return new Subject(
                element.id(),
                sortOf(element),
                Typeface.oneLine(Wording.capitalised(element.label())),
                String.join(", ", where),
                !Passage.isUndescribed(element));
    }

    private static Sort sortOf(PlacedElement element) {
        if (element instanceof Landmark landmark) {
            return landmark.furniture() == null ? Sort.THINGS : Sort.FURNITURE;
        }
        return element instanceof Room || element instanceof Anchor ? Sort.PLACES : Sort.OPENINGS;
    }

    private static Optional<String> roomsOf(PlacedElement element, Analysis analysis) {
        FloorNetwork network = analysis.floorNetwork();
        if (element instanceof Door) {
            return network.doorways().find(element.id()).map(doorway -> {
                List<String> rooms = doorway.sides().stream()
                        .map(side -> network.floors().get(side.floorId()).room().label())
                        .toList();
                return rooms.get(0) + " to " + (rooms.size() > 1 ? rooms.get(1) : "outside");
            });
        }
        return element instanceof PointElement point
                ? network.floorAt(point.level(), point.at(), FloorNetwork.IN_THE_WALL)
                        .map(RoomFloor::room)
                        .filter(room -> !room.id().equals(element.id()))
                        .map(Room::label)
                : Optional.empty();
    }
}
