package dev.enfilade.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.editor.Desk;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.edits.LevelEdits;
import dev.enfilade.editor.edits.PlanClipboard;
import dev.enfilade.editor.edits.RoomEdits;
import dev.enfilade.editor.edits.SelectionEdits;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.space.repair.RepairedBuilding;
import dev.enfilade.space.repair.WallInspector;
import dev.enfilade.space.walls.InnerWalls;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class RandomGesturesTest {
    private static final List<String> STAPLES =
            List.of("Select", "Select", "Select", "Select", "Room", "Room", "Door", "Curve", "Split");

    @Property(tries = 40, seed = "5", shrinking = ShrinkingMode.OFF)
    void undoReturnsEachEarlierPlanAndEveryPlanReopensTheSame(@ForAll long seed) throws FileException {
        Random random = new Random(seed);
        Desk desk = new Desk(Plans.twoRooms());
        Document document = desk.document;
        List<Plan> history = new ArrayList<>(List.of(document.plan()));
        for (int i = 0; i < 40; i++) {
            Plan before = document.plan();
            boolean cancelled = random.nextInt(8) == 0;
            desk.session
                    .notices()
                    .attempt(
                            cancelled || random.nextInt(4) > 0
                                    ? () -> gesture(desk, random, cancelled)
                                    : () -> command(desk, random));
            desk.tools().forEach(Tool::cancel);
            assertThat(document.isPreviewing()).isFalse();
            if (cancelled) {
                assertThat(document.plan()).isEqualTo(before);
            }
            if (!document.plan().equals(before)) {
                history.add(document.plan());
                assertThat(document.undoName().orElse("")).isNotBlank();
                String text = PlanFile.write(document.plan());
                Plan reopened = PlanFile.read(Json.parse(text.getBytes(StandardCharsets.UTF_8), Path.of("plan")));
                assertThat(reopened).isEqualTo(document.plan());
                assertThat(PlanFile.write(reopened)).isEqualTo(text);
            }
        }
        assertThat(history).hasSizeGreaterThan(5);
        assertThat(desk.session.live().narration().story())
                .isEqualTo(Narration.of(document.plan()).story());
        for (int step = history.size() - 2; step >= 0; step--) {
            document.undo();
            assertThat(document.plan()).isEqualTo(history.get(step));
        }
        assertThat(document.undoName()).isEmpty();
        for (Plan later : history.subList(1, history.size())) {
            document.redo();
            assertThat(document.plan()).isEqualTo(later);
        }
    }

    @Property(tries = 30, seed = "18", shrinking = ShrinkingMode.OFF)
    void wallsNeitherOverlapAFloorNorLeaveASlit(@ForAll long seed) {
        Random random = new Random(seed);
        Desk desk = new Desk(Plans.twoRooms());
        for (int i = 0; i < 24; i++) {
            desk.session
                    .notices()
                    .attempt(
                            random.nextInt(5) > 0
                                    ? () -> gesture(desk, random, false)
                                    : () -> wallCommand(desk, random));
            desk.tools().forEach(Tool::cancel);
            if (i % 3 == 2) {
                WallInspector.inspect(
                        desk.document.plan(),
                        desk.session.live().analysis().locations().building(),
                        desk.document.level());
            }
        }
    }

    private static void wallCommand(Desk desk, Random random) {
        Point at = pointer(desk, random).at();
        desk.click("Select", at.x(), at.y());
        if (desk.document
                .selectedWall(desk.session.live().analysis().locations().building())
                .isEmpty()) {
            desk.document.edit("Give real walls", plan -> InnerWalls.withRealWalls(plan, RepairedBuilding.of(plan)));
        } else {
            desk.set("Made of", List.of("Solid", "Solid", "Glass", "Railing").get(random.nextInt(4)));
            desk.set("Thickness", String.valueOf(random.nextInt(5, 70) / 100.0));
        }
    }

    private static void gesture(Desk desk, Random random, boolean cancelled) {
        Tool tool = cancelled || random.nextBoolean()
                ? desk.tool(STAPLES.get(random.nextInt(STAPLES.size())))
                : desk.tools().get(random.nextInt(desk.tools().size()));
        Pointer from = pointer(desk, random);
        int kind = cancelled ? 0 : random.nextInt(6);
        if (kind == 5 && tool.label().name().equals("Select")) {
            desk.doubleClick("Select", from.at().x(), from.at().y());
        } else if (kind == 4 && (tool instanceof OutlineTool || tool instanceof LineTool)) {
            Stream.generate(() -> pointer(desk, random)).limit(3).forEach(pointer -> {
                tool.press(pointer);
                tool.release(pointer);
            });
            tool.finish();
        } else if (tool.press(from)) {
            Pointer to = from.movedTo(from.at().plus(new Point(random.nextDouble(-4, 4), random.nextDouble(-4, 4))));
            tool.drag(pointer(desk, random));
            tool.drag(to);
            assertThat(tool.feedback()).doesNotContainNull();
            if (cancelled) {
                tool.cancel();
            }
            tool.release(to);
            tool.finish();
        }
    }

    /** Mostly on a corner or a wall, where the interesting things happen. */
    private static Pointer pointer(Desk desk, Random random) {
        List<Segment> walls = desk.document.near(Box.EVERYWHERE).stream()
                .flatMap(element -> element.edges().stream())
                .toList();
        Point at = walls.isEmpty() || random.nextInt(3) == 0
                ? new Point(random.nextDouble(-3, 14), random.nextDouble(-3, 8))
                : walls.get(random.nextInt(walls.size())).at(random.nextBoolean() ? 0 : random.nextDouble());
        return new Pointer(at, Desk.VIEW, random.nextInt(8) == 0, random.nextInt(8) == 0);
    }

    private static void command(Desk desk, Random random) {
        Document document = desk.document;
        document.clearSelection();
        document.select(document.near(Box.EVERYWHERE).stream()
                .map(PlacedElement::id)
                .filter(id -> random.nextInt(3) == 0)
                .toList());
        List<Runnable> commands = List.of(
                () -> SelectionEdits.rotate(document, 90),
                () -> SelectionEdits.flip(document, random.nextBoolean()),
                () -> SelectionEdits.nudge(document, new Point(0.05, 0)),
                () -> SelectionEdits.delete(document),
                () -> RoomEdits.merge(document),
                () -> PlanClipboard.duplicate(document),
                () -> PlanClipboard.paste(document, PlanClipboard.copy(document), Optional.of(pointer(desk, random))),
                () -> PlanClipboard.cut(document),
                () -> SelectionEdits.lock(document, document.selectedIds(), random.nextBoolean()),
                () -> SelectionEdits.hide(document, document.selectedIds(), random.nextBoolean()),
                () -> LevelEdits.copy(document),
                () -> LevelEdits.add(document, -1),
                () -> LevelEdits.move(document, random.nextBoolean()),
                () -> LevelEdits.delete(document),
                () -> desk.session.problems().all().stream()
                        .filter(problem -> problem.fix() != null)
                        .findFirst()
                        .ifPresent(desk.session.problems()::fix));
        commands.get(random.nextInt(commands.size())).run();
    }
}
