package dev.enfilade.editor.inspector;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.edits.DragMove;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.AreaPin;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Dimension;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Note;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Region;
import dev.enfilade.plan.Relation;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.Window;
import dev.enfilade.space.analysis.Analysis;
import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.Ikon;

/**
 * How the editor lists, inspects and picks one element. There is an implementation for each kind. How an element moves,
 * turns and is copied is part of its own record; see {@link PlacedElement}.
 */
public interface ElementEditor {

    static ElementEditor of(Element element) {
        return switch (element.kind()) {
            case ROOM -> new RoomEditor((Room) element);
            case DOOR -> new DoorEditor((Door) element);
            case WINDOW -> new WindowEditor((Window) element);
            case WALL -> new WallEditor((Wall) element);
            case DIMENSION -> new DimensionEditor((Dimension) element);
            case NOTE -> new NoteEditor((Note) element);
            case LANDMARK -> new LandmarkEditor((Landmark) element);
            case DELIMITER -> new DelimiterEditor((Delimiter) element);
            case ANCHOR -> new AnchorEditor((Anchor) element);
            case STAIRS -> new StairsEditor((Stairs) element);
            case PIN -> new PinEditor((AreaPin) element);
            case REGION -> new RegionEditor((Region) element);
            case RELATION -> new RelationEditor((Relation) element);
            case QUEST -> new QuestEditor((Quest) element);
            case RULE -> new RuleEditor((Rule) element);
        };
    }

    Ikon icon();

    /** The inspector's lines. The analysis may be an edit behind the document. */
    List<Field> fields(Document document, Analysis analysis);

    /** Whether the pointer is on the element, other than on its corners and walls. */
    Optional<HitTest.Hit> hit(HitTest test);

    /** The handle that the pointer is on, while the element is the only one selected. */
    default Optional<HitTarget> handle(HitTest test) {
        return Optional.empty();
    }

    /** What dragging does while the element is the only one selected, if that is more than moving it freely. */
    default Optional<DragMove> dragAlone(Document document, Analysis analysis) {
        return Optional.empty();
    }

    /** The inspector's heading once it has a name, if that is not the title of its kind. */
    default Optional<String> title() {
        return Optional.empty();
    }

    /** The kind that it is in Inform source, if it is named there. */
    default Optional<String> informKind() {
        return Optional.empty();
    }
}
