package dev.enfilade.editor.tools;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.session.LiveAnalysis;
import dev.enfilade.editor.session.Playtest;
import dev.enfilade.editor.snap.Snap;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.quest.Goal;
import dev.enfilade.plan.quest.QuestConditions;
import dev.enfilade.space.repair.RoomFloor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Makes a quest: a press at the start, dragged the way the player faces, then a click on its first goal. */
final class QuestTool implements Tool {
    private final Document document;
    private final Playtest playtest;
    private final QuestPicking picking;
    private Spot.@Nullable At start;
    private Direction facing = Direction.NORTH;
    private Optional<RoomFloor> under = Optional.empty();

    QuestTool(Document document, LiveAnalysis live, Playtest playtest) {
        this.document = document;
        this.playtest = playtest;
        this.picking = new QuestPicking(document, live);
    }

    @Override
    public ToolLabel label() {
        return new ToolLabel("Quest", 'Q', MaterialDesignF.FLAG_OUTLINE);
    }

    @Override
    public String hint() {
        return start == null
                ? "Press where the player starts, and drag the way they face."
                : "Click the room to reach, the thing to get or the open air, on any level; or press Enter. The Quest tab adds more goals.";
    }

    @Override
    public boolean press(Pointer pointer) {
        move(pointer);
        if (under.isPresent() && start == null) {
            start = new Spot.At(
                    document.level(), Snap.grid(pointer.freed(), document).at());
            facing = Direction.NORTH;
            return true;
        }
        boolean begun = start != null;
        add(List.of(picking.likeliest(pointer).filter(goal -> under.isPresent()).orElse(Goal.reach(null))));
        return begun;
    }

    @Override
    public void drag(Pointer pointer) {
        if (start != null && !pointer.isOn(start.point())) {
            facing = Direction.nearest(pointer.at().minus(start.point()).bearing()
                    - document.plan().north());
        }
    }

    @Override
    public void move(Pointer pointer) {
        under = picking.floor(pointer);
    }

    @Override
    public boolean finish() {
        boolean begun = start != null;
        add(List.of());
        return begun;
    }

    private void add(List<Goal> goals) {
        if (start != null) {
            int serial = document.plan().nextSerial(ElementKind.QUEST);
            Quest quest = new Quest(
                    ElementKind.QUEST.id(serial),
                    "Quest " + serial,
                    "",
                    start,
                    facing,
                    QuestConditions.NONE.withGoals(goals),
                    0,
                    List.of());
            start = null;
            document.add(quest);
            playtest.choose(quest.id());
        }
    }

    @Override
    public boolean cancel() {
        boolean begun = start != null;
        start = null;
        under = Optional.empty();
        return begun;
    }

    @Override
    public boolean spansLevels() {
        return true;
    }

    @Override
    public List<Mark> feedback() {
        List<Mark> marks = new ArrayList<>();
        under.ifPresent(floor -> marks.add(new Mark.Fill(floor.outline(), DrawingStyle.SELECTION_FILL)));
        if (start != null && start.level() == document.level()) {
            marks.add(new Mark.Symbol(
                    start.point(),
                    Mark.Glyph.ARROW,
                    11,
                    DrawingStyle.GOAL,
                    facing.bearing() + document.plan().north()));
        }
        return marks;
    }
}
