package dev.enfilade.editor;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.incremental.Indexed;
import dev.enfilade.incremental.Revision;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Claimant;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Keyword;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Placed;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Quest;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The open plan with its history, its selection and the level in view. A gesture previews any number of plans and then
 * commits one undo step or is cancelled. Confined to one thread.
 */
public final class Document {
    private static final int MOST_STEPS = 500;

    private record Step(String name, Plan plan) {}

    private final Deque<Step> past = new ArrayDeque<>();
    private final Deque<Step> future = new ArrayDeque<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private Plan plan = Plan.EMPTY;
    private Plan committed = Plan.EMPTY;
    private @Nullable Plan saved = Plan.EMPTY;
    private Indexed<Placed> index = Indexed.empty(Document::extent);

    private @Nullable Path file;
    private String selected = "";
    private int level;
    private int generation;

    /** Calls a listener after every change to the plan, the selection, the level or the file. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    public Plan plan() {
        return plan;
    }

    public List<Quest> quests() {
        return plan.all(Quest.class).toList();
    }

    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    @SuppressWarnings(
            "ReferenceEquality") // Undo brings back the very plan that was saved, and this is asked on every change.
    public boolean isModified() {
        return committed != saved;
    }

    public int level() {
        return level;
    }

    public Optional<Element> selection() {
        return plan.find(selected);
    }

    /** The elements on the level in view that reach into a box. */
    public List<Placed> near(Box box) {
        return index.near(box, element -> element.isOn(level));
    }

    /** The ground that the level in view covers. */
    public Box extent() {
        return plan.on(level, Placed.class).map(Document::extent).reduce(Box.EMPTY, Box::union);
    }

    private static Box extent(Placed element) {
        return Claimant.anchorOf(element)
                .map(Anchor::reach)
                .orElseGet(element::box)
                .union(
                        element instanceof Landmark landmark
                                ? landmark.obstacle().map(Outline::box).orElse(Box.EMPTY)
                                : Box.EMPTY);
    }

    /** Begins afresh with a plan, which counts as unsaved if it is neither empty nor from a plan file. */
    public void open(Plan opened, @Nullable Path from) {
        past.clear();
        future.clear();
        committed = opened;
        saved = from != null || opened.elements().isEmpty() ? opened : null;
        file = from;
        selected = "";
        level = opened.mainLevel();
        generation++;
        show(opened);
    }

    /** Counts the plans that have been opened, so that slow work can tell whether its own is still the open one. */
    public int generation() {
        return generation;
    }

    /** The file's name, or the plan's title until it has a file. */
    public String name() {
        return file().map(path -> String.valueOf(path.getFileName())).orElse(plan.title());
    }

    public void markSaved(Plan written, Path to) {
        saved = written;
        file = to;
        changed();
    }

    /** Selects an element, and goes to its level; the empty id selects nothing. */
    public void select(String id) {
        if (!id.equals(selected)) {
            selected = id;
            plan.find(Placed.class, id)
                    .filter(element -> !element.isOn(level))
                    .ifPresent(element -> level = element.level());
            changed();
        }
    }

    public void showLevel(int number) {
        if (number != level) {
            level = number;
            selected = "";
            changed();
        }
    }

    /** Shows what a gesture would make of the plan as it was before the gesture. */
    public void preview(UnaryOperator<Plan> edit) {
        show(edit.apply(committed));
    }

    /** Ends a gesture as one undo step; one that changed nothing leaves none. */
    public void commit(String name) {
        if (!plan.equals(committed)) {
            past.push(new Step(name, committed));
            if (past.size() > MOST_STEPS) {
                past.removeLast();
            }
            future.clear();
            committed = plan;
            changed();
        } else {
            cancel();
        }
    }

    public void cancel() {
        show(committed);
    }

    public void edit(String name, UnaryOperator<Plan> edit) {
        preview(edit);
        commit(name);
    }

    /** Adds an element as one undo step, and selects it. */
    public void add(Element element) {
        edit("Add " + Keyword.words(element.kind()), before -> before.with(element));
        select(element.id());
    }

    public void deleteSelection() {
        selection()
                .ifPresent(element -> edit(
                        "Delete " + Keyword.words(element.kind()), before -> before.without(List.of(element.id()))));
        select("");
    }

    public Optional<String> undoName() {
        return Optional.ofNullable(past.peek()).map(Step::name);
    }

    public Optional<String> redoName() {
        return Optional.ofNullable(future.peek()).map(Step::name);
    }

    public void undo() {
        travel(past, future);
    }

    public void redo() {
        travel(future, past);
    }

    private void travel(Deque<Step> from, Deque<Step> to) {
        Step step = from.poll();
        if (step != null) {
            to.push(new Step(step.name, committed));
            committed = step.plan;
            show(committed);
        }
    }

    private void show(Plan next) {
        List<Plan.Change> changes = next.changesSince(plan);
        Revision<Placed> revision = index.revise();
        changes.forEach(change -> revision.set(change.id(), change.after() instanceof Placed placed ? placed : null));
        index = index.with(revision);

        plan = next;
        if (plan.level(level).isEmpty()) {
            level = plan.levels().get(0).number();
        }
        changed();
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }
}
