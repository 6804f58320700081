package dev.enfilade.editor.outline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.editor.document.Document;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.space.analysis.Analysis;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class OutlineTreeTest {
    private final Document document = new Document();
    private final OutlineTree tree = new OutlineTree(document);
    private Analysis analysis = Analysis.EMPTY;

    private void open(Plan plan) {
        document.open(plan, null);
        edit(same -> same);
        tree.visitLevel();
    }

    private int edit(UnaryOperator<Plan> edit) {
        document.edit("Edit", edit);
        analysis = analysis.update(document.plan(), Work.TO_THE_END);
        return tree.update(analysis);
    }

    private static List<String> lines(OutlineTree of) {
        return of.rows().stream()
                .map(row -> " ".repeat(row.depth()) + row.label() + (row.fold() == OutlineRow.Fold.FOLDED ? " +" : ""))
                .toList();
    }

    private void unfold(String label) {
        tree.setUnfolded(
                tree.rows().stream()
                        .filter(row -> row.label().equals(label))
                        .findFirst()
                        .orElseThrow(),
                true);
    }

    private static void unfoldAll(OutlineTree of) {
        for (int depth = 0; depth < 3; depth++) {
            of.rows().forEach(row -> of.setUnfolded(row, true));
        }
    }

    @Test
    void levelsHoldRoomsInNaturalOrderAndRoomsHoldWhatIsInThem() {
        open(Plans.of(
                Plans.room("r1", "Room 10", 0, 0, 6, 4),
                Plans.room("r2", "Room 2", 6, 0, 11, 4),
                Plans.room("r3", "Attic", 0, 0, 6, 4).placed("r3", 1),
                Plans.door("d1", 6, 2),
                Plans.thing("l1", "cup", 8, 2),
                Plans.thing("l2", "well", 30, 2),
                Plans.quest(1, 1, Direction.EAST, "r2", 0)));
        unfold("Room 2");

        assertThat(lines(tree))
                .containsExactly(
                        "Ground floor",
                        " Room 2",
                        "  Door between Room 2 and Room 10",
                        "  cup",
                        " Room 10 +",
                        " Outside +",
                        "Level 1 +",
                        "Quests +");
        assertThat(tree.shortLabel(tree.rows().get(2))).isEqualTo("Door to Room 10");
    }

    @Test
    void furnitureIsFoldedUntilAPieceIsRevealed() {
        open(Plans.read(Plans.FLAT));
        Landmark piece = document.plan()
                .all(Landmark.class)
                .filter(thing -> thing.furniture() != null)
                .findFirst()
                .orElseThrow();
        unfold(analysis.locations().names().roomsOf(piece, 0).get(0).label());
        assertThat(lines(tree)).contains("  Furniture +").doesNotContain("   " + piece.name());

        tree.reveal(piece.id());

        assertThat(lines(tree)).contains("  Furniture", "   " + piece.name());
    }

    @Test
    void foldsOutlastEditsAndNamesFollowThem() {
        open(Plans.twoRooms());
        unfold("Hall");

        edit(plan -> plan.with(Plans.room("r2", "Den", 6, 0, 11, 4)));

        assertThat(lines(tree)).containsExactly("Ground floor", " Den +", " Hall", "  Door between Den and Hall");
    }

    @Test
    void hidingAndRenamingALevelShowAtOnce() {
        open(Plans.twoRooms());
        assertThat(tree.rows()).noneMatch(OutlineRow::hidden);

        edit(plan -> plan.withDrawingSettings(plan.drawingSettings().withHidden(List.of("r1"), true)));
        assertThat(tree.rows())
                .filteredOn(OutlineRow::hidden)
                .extracting(OutlineRow::id)
                .containsExactly("r1");
        edit(plan -> plan.withLevel(plan.levels().get(0).withName("Street")));
        assertThat(lines(tree)).startsWith("Street");
    }

    @Test
    void aFilterUnfoldsWhatItFindsAndLeavesTheFoldsAsTheyWere() {
        open(Plans.twoRooms()
                .with(Plans.room("r3", "Attic", 0, 0, 6, 4).placed("r3", 1))
                .with(Plans.thing("l1", "old cup", 1, 1).placed("l1", 1)));
        List<String> before = lines(tree);

        tree.filter("CUP old");
        assertThat(lines(tree)).containsExactly("Level 1", " Attic", "  old cup");
        tree.filter("kit");
        assertThat(tree.bestMatch(tree.rows()).map(OutlineRow::id)).contains("r2");
        tree.filter("");
        assertThat(lines(tree)).isEqualTo(before);
    }

    @Test
    void anEditLooksOnlyAtWhatIsNearItAndGivesWhatAFreshStartWould() {
        List<Element> elements = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            elements.add(Plans.room("r" + i, "Room " + i, 4 * i, 0, 4 * i + 4, 4));
            elements.add(Plans.door("d" + i, 4 * i, 2));
            elements.add(Plans.thing("l" + i, "", 4 * i + 2, 1));
        }
        open(Plan.EMPTY.withAll(elements));
        Random random = new Random(19);

        for (int step = 0; step < 40; step++) {
            PlacedElement element = (PlacedElement) elements.get(random.nextInt(elements.size()));
            Element edited = random.nextBoolean()
                    ? element.renamed("Name " + step)
                    : element.moved(at -> at.plus(new Point(3, 0)));
            boolean deleted = step % 4 == 0;
            assertThat(edit(plan -> deleted ? plan.without(List.of(element.id())) : plan.with(edited)))
                    .isLessThan(25);
        }

        OutlineTree fresh = new OutlineTree(document);
        fresh.update(analysis);
        unfoldAll(fresh);
        unfoldAll(tree);
        assertThat(lines(tree)).hasSizeGreaterThan(300).isEqualTo(lines(fresh));
    }
}
