package dev.enfilade.drawing.elements;

import dev.enfilade.drawing.Mark;
import dev.enfilade.locations.Locations;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.AreaPin;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Dimension;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Note;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Region;
import dev.enfilade.plan.Relation;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.Window;
import java.util.List;

/** Draws one element on the plan. There is an implementation for each kind. */
public interface ElementPainter {

    static ElementPainter of(Element element) {
        return switch (element.kind()) {
            case ROOM -> new RoomPainter((Room) element);
            case DOOR -> new DoorPainter((Door) element);
            case WINDOW -> new WindowPainter((Window) element);
            case WALL -> new WallPainter((Wall) element);
            case DIMENSION -> new DimensionPainter((Dimension) element);
            case NOTE -> new NotePainter((Note) element);
            case LANDMARK -> new LandmarkPainter((Landmark) element);
            case DELIMITER -> new DelimiterPainter((Delimiter) element);
            case ANCHOR -> new AnchorPainter((Anchor) element);
            case STAIRS -> new StairsPainter((Stairs) element);
            case PIN -> new PinPainter((AreaPin) element);
            case REGION -> new RegionPainter((Region) element);
            case RELATION -> new RelationPainter((Relation) element);
            case QUEST -> new QuestPainter((Quest) element);
            case RULE -> new RulePainter((Rule) element);
        };
    }

    /** Adds the element's marks to the layers of a sheet that they belong in. */
    void paint(ElementSheet sheet);

    /**
     * Adds what is shown of the element only while nothing else is selected.
     *
     * @param locations may be an edit behind the plan
     */
    default void highlightAlone(Plan plan, Locations locations, int level, List<Mark> marks) {}
}
