package dev.enfilade.editor.tools;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.session.LiveAnalysis;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.quest.Fire;
import dev.enfilade.plan.quest.Goal;
import dev.enfilade.plan.quest.QuestConditions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Changes to how one quest is won and lost, each one undo step.
 *
 * @param done is run when a tool that one of these gave has had its clicks
 */
public record QuestEdits(
        Document document, LiveAnalysis live, @Nullable String questId, Runnable done) {
    /** The two lists of a quest. */
    public enum Column {
        GOALS("goal"),
        FAILURES("way to fail");

        private final String noun;

        Column(String noun) {
            this.noun = noun;
        }

        public List<Goal> of(QuestConditions conditions) {
            return this == GOALS ? conditions.goals() : conditions.failures();
        }
    }

    private void edit(String step, UnaryOperator<Quest> edit) {
        document.edit(
                step,
                plan -> plan.find(Quest.class, questId)
                        .map(edit)
                        .map(plan::with)
                        .orElse(plan));
    }

    private void edit(String verb, Column column, Consumer<List<Goal>> change) {
        edit(verb + " " + column.noun, quest -> {
            List<Goal> list = new ArrayList<>(column.of(quest.conditions()));
            change.accept(list);
            return quest.withConditions(
                    column == Column.GOALS
                            ? quest.conditions().withGoals(list)
                            : quest.conditions().withFailures(list));
        });
    }

    public void add(Column column, Goal goal) {
        edit("Add", column, list -> list.add(goal));
    }

    /** Changes one of a list, unless it has been changed or moved meanwhile. */
    public void replace(Column column, int index, Goal was, Goal now) {
        edit("Change", column, list -> {
            if (index < list.size() && list.get(index).equals(was)) {
                list.set(index, now);
            }
        });
    }

    public void remove(Column column, int index) {
        edit("Remove", column, list -> list.remove(index));
    }

    public void swap(int index, int other) {
        edit("Move", Column.GOALS, list -> Collections.swap(list, index, other));
    }

    /** The tool that adds a goal or a failure by picking its thing and its place. */
    public Tool picking(Column column, Goal.Verb verb) {
        Consumer<Goal> add = goal -> add(column, goal);
        if (verb == Goal.Verb.REACH) {
            return tool(new PickTool.Ask.Place("Click the room or location.", spot -> add.accept(Goal.reach(spot))));
        }
        String hint = switch (verb) {
            case OPEN -> "Click a door, a container that has a lid, or stairs that have a key.";
            case READ -> "Click a sign, or a thing that has a description.";
            default -> "Click a thing that can be carried.";
        };
        return tool(new PickTool.Ask.Thing(hint, element -> QuestPicking.allows(verb, element), element -> {
            Goal goal = Goal.of(verb, element.id());
            if (verb != Goal.Verb.PUT) {
                add.accept(goal);
                return Optional.empty();
            }
            return Optional.of(new PickTool.Ask.ThingOrPlace(
                    "Now click the container, surface or room that “" + element.label() + "” goes to.",
                    other -> other instanceof Landmark holder && holder.holds() != LandmarkTraits.Holds.NOTHING,
                    spot -> add.accept(goal.withWhere(spot))));
        }));
    }

    public Tool pickingStart() {
        return tool(new PickTool.Ask.Position(
                "Click where the player starts.", at -> edit("Move the start", quest -> quest.withStart(at))));
    }

    public Tool pickingFire() {
        return tool(new PickTool.Ask.Position(
                "Click where the fire breaks out.",
                at -> edit(
                        "Place the fire",
                        quest -> quest.withConditions(quest.conditions()
                                .withFire(Optional.ofNullable(quest.conditions().fire())
                                        .map(fire -> fire.withOrigin(at))
                                        .orElse(Fire.at(at)))))));
    }

    public void removeFire() {
        edit("Remove the fire", quest -> quest.withConditions(quest.conditions().withFire(null)));
    }

    private Tool tool(PickTool.Ask ask) {
        return new PickTool(new QuestPicking(document, live), ask, done);
    }
}
