package dev.enfilade.editor.inspector;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.edits.DragMoves;
import dev.enfilade.plan.Anchorable;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.quest.Fire;
import dev.enfilade.plan.quest.QuestConditions;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Edits a quest. Its goals are listed and picked in the Quest tab. */
record QuestEditor(Quest quest) implements ElementEditor {

    @Override
    public Ikon icon() {
        return MaterialDesignF.FLAG_OUTLINE;
    }

    @Override
    public List<Field> fields(Document document, Analysis analysis) {
        Plan plan = document.plan();
        QuestConditions conditions = quest.conditions();
        List<Field> fields = new ArrayList<>(List.of(
                Field.name("What the quest is called", quest),
                Field.paragraph("Briefing", "Told to the player at the start", quest.briefing(), quest::withBriefing)
                        .about(Topic.STORY),
                start(quest, plan, analysis),
                Field.choice(
                        "Facing",
                        "The way the player faces at the start",
                        Direction.COMPASS,
                        quest.facing(),
                        (before, facing) -> before.with(quest.withFacing(facing))),
                Field.line(
                        "Turn limit (0: none)",
                        "The quest is lost after this many turns",
                        String.valueOf(quest.turnLimit()),
                        text -> quest.withTurnLimit(Numbers.parseWhole(text))),
                Field.toggle(
                        "Goals in order",
                        "A goal counts only once those before it are met",
                        conditions.inOrder(),
                        on -> quest.withConditions(conditions.withInOrder(on))),
                Field.toggle(
                        "Tell the goals",
                        "The opening lists them, and people give the way to the next",
                        conditions.announced(),
                        on -> quest.withConditions(conditions.withAnnounced(on))),
                Field.paragraph(
                                "On winning",
                                "The closing text",
                                conditions.won(),
                                text -> quest.withConditions(conditions.withWon(text)))
                        .about(Topic.STORY),
                Field.paragraph(
                                "On losing",
                                "The closing text",
                                conditions.lost(),
                                text -> quest.withConditions(conditions.withLost(text)))
                        .about(Topic.STORY)));
        Optional.ofNullable(conditions.fire())
                .ifPresent(fire -> fields.addAll(
                        Topic.FIRE.of(of(fire, edited -> quest.withConditions(conditions.withFire(edited))))));
        return fields;
    }

    @Override
    public Optional<HitTest.Hit> hit(HitTest test) {
        Document document = test.document();
        if (quest.start() instanceof Spot.At start
                && start.level() == document.level()
                && test.pointer().isOn(start.point())) {
            HitTarget target = new HitTarget(
                    quest.id(),
                    () -> DragMoves.start(quest, start, document),
                    false,
                    "Drag to move the quest's start.",
                    List.of());
            return Optional.of(new HitTest.Hit(HitTest.Rank.SPOT, 0, target));
        }
        return Optional.empty();
    }

    private static List<Field> of(Fire fire, Function<Fire, Element> edited) {
        return List.of(
                Field.line(
                        "Fire begins (turn)",
                        "0 is before the first",
                        String.valueOf(fire.begins()),
                        text -> edited.apply(
                                new Fire(fire.origin(), Numbers.parseWhole(text), fire.pace(), fire.doorPace()))),
                Field.line(
                        "Fire spreads (turns)",
                        "From one area to the next, where the way is open",
                        String.valueOf(fire.pace()),
                        text -> edited.apply(new Fire(
                                fire.origin(),
                                fire.begins(),
                                Numbers.parseWhole(text),
                                Math.max(Numbers.parseWhole(text), fire.doorPace())))),
                Field.line(
                        "Doors hold (turns)",
                        "How long the fire takes through a closed door",
                        String.valueOf(fire.doorPace()),
                        text -> edited.apply(
                                new Fire(fire.origin(), fire.begins(), fire.pace(), Numbers.parseWhole(text)))));
    }

    private static Field start(Quest quest, Plan plan, Analysis analysis) {
        Stream<Element> places = Stream.concat(
                plan.all(Room.class), plan.all(Anchorable.class).flatMap(anchorable -> anchorable.anchor().stream()));
        Map<String, Optional<String>> ids = ChoiceLists.of(
                quest.start() instanceof Spot.At at ? "At " + Field.text(at.point(), plan.unit()) : "",
                places,
                analysis);
        ids.remove("");
        return ChoiceLists.element(
                "Start",
                "Where the player begins",
                ids,
                quest.start() instanceof Spot.In in ? in.id() : null,
                "Something deleted",
                id -> id.map(Spot.In::new).map(quest::withStart).orElse(quest));
    }
}
