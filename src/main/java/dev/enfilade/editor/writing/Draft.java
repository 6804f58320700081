package dev.enfilade.editor.writing;

import dev.enfilade.editor.document.Document;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Room;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.RefusalException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The passage of the selected element that is being written. Each change to the text goes straight into the plan, so there is never
 * any typing to lose, and joins the undo step of the change before it until the burst is ended.
 */
public final class Draft {
    /** A passage of an element, and its text as the plan has it. */
    public record Page(String id, Passage passage, String text) {}

    private final Document document;
    private Passage preferred = Passage.DESCRIPTION;

    public Draft(Document document) {
        this.document = document;
    }

    /** The selected element, if there is just one and it can be described. */
    public Optional<PlacedElement> subject() {
        return document.selection()
                .filter(element -> !Passage.of(element).isEmpty())
                .map(PlacedElement.class::cast);
    }

    public Optional<Page> page() {
        return subject().map(element -> {
            List<Passage> passages = Passage.of(element);
            Passage passage = passages.contains(preferred) ? preferred : passages.get(0);
            return new Page(element.id(), passage, passage.read(element));
        });
    }

    /** Turns to a passage, of this element and of each later one that has it. */
    public void turnTo(Passage passage) {
        preferred = passage;
        endBurst();
    }

    /** Puts the text of the page into the plan, without the space at its ends. */
    public void write(String typed) {
        page().ifPresent(page -> document.editOnward(
                "Write " + Keyword.words(page.passage == Passage.EXAMINED ? Passage.DESCRIPTION : page.passage),
                plan -> plan.with(page.passage.write(plan.find(page.id).orElseThrow(), typed.strip()))));
    }

    /** Makes whatever is typed next an undo step of its own. */
    public void endBurst() {
        document.closeStep();
    }

    /**
     * Selects the next room or anchor, level by level, by name and round again. From something in a room it goes on from that room, and from
     * nothing it starts on the level in view.
     */
    public void stepRoom(boolean forward, Analysis analysis) {
        List<PlacedElement> rooms = Stream.<PlacedElement>concat(
                        document.plan().all(Room.class), document.plan().all(Anchor.class))
                .sorted(Subject.ORDER)
                .toList();
        if (rooms.isEmpty()) {
            throw new RefusalException("the plan has no rooms or anchors to describe yet");
        }
        List<String> ids = rooms.stream().map(Element::id).toList();
        int at = subject()
                .map(element -> ids.indexOf(placeOf(element, analysis)))
                .orElse(-1);
        if (at >= 0) {
            document.select(ids.get(Math.floorMod(at + (forward ? 1 : -1), ids.size())));
        } else {
            List<PlacedElement> here =
                    rooms.stream().filter(room -> room.isOn(document.level())).toList();
            List<PlacedElement> among = here.isEmpty() ? rooms : here;
            document.select(among.get(forward ? 0 : among.size() - 1).id());
        }
    }

    private static String placeOf(PlacedElement element, Analysis analysis) {
        if (element instanceof Anchor || !(element instanceof PointElement point)) {
            return element.id();
        }
        return analysis.floorNetwork()
                .floorAt(point.level(), point.at(), FloorNetwork.IN_THE_WALL)
                .map(floor -> floor.room().id())
                .orElse("");
    }

    /** Selects the next of some subjects, after the selected one and round again, that still has no description. */
    public void stepUndescribed(List<Subject> subjects) {
        int at = subjects.stream()
                .map(Subject::id)
                .toList()
                .indexOf(subject().map(Element::id).orElse(""));
        String next = IntStream.rangeClosed(1, subjects.size())
                .mapToObj(ahead -> subjects.get((at + ahead) % subjects.size()).id())
                .filter(id ->
                        document.plan().find(id).filter(Passage::isUndescribed).isPresent())
                .findFirst()
                .orElseThrow(() -> new RefusalException("everything in the list has a description"));
        describe(next);
    }

    /** Turns to the passage that differs from an earlier plan's, so that what is undone or redone is seen. */
    public void turnToChangeSince(Plan before) {
        for (Plan.Change change : document.plan().changesSince(before)) {
            before.find(change.id())
                    .ifPresent(was -> document.plan()
                            .find(change.id())
                            .ifPresent(now -> Passage.of(now).stream()
                                    .filter(passage -> Passage.of(was).contains(passage)
                                            && !passage.read(now).equals(passage.read(was)))
                                    .findFirst()
                                    .ifPresent(passage -> {
                                        turnTo(passage);
                                        document.select(change.id());
                                    })));
        }
    }

    /** Selects an element, and turns to its description. */
    public void describe(String id) {
        turnTo(Passage.DESCRIPTION);
        document.select(id);
    }
}
