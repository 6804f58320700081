package dev.enfilade.editor.outline;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.outline.OutlineIndex.Entry;
import dev.enfilade.editor.outline.OutlineRow.Fold;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.DrawingSettings;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.text.Keyword;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/**
 * A plan as a tree of levels, rooms and what is in them, with its folds and its filter. It gives the rows that are in view
 * as a list, and makes none for what is folded away.
 */
public final class OutlineTree {
    private final Document document;
    private final OutlineIndex index = new OutlineIndex();
    private final Set<Branch> unfolded = new HashSet<>();

    /** The level that is unfolded only because it is in view, and is folded again on leaving it. */
    private Optional<Branch> visited = Optional.empty();

    private List<String> words = List.of();
    private final Set<String> matches = new HashSet<>();
    private final Set<Branch> aboveMatches = new HashSet<>();

    /** A filter unfolds whatever it finds, without disturbing the folds that there are without it. */
    private final Set<Branch> foldedInFilter = new HashSet<>();

    /** The rows as they were last made, until something that they show has changed. */
    private @Nullable List<OutlineRow> made;

    /** The plan that the rows are of. Its levels and switches show in them, as well as its elements. */
    private Plan plan = Plan.EMPTY;

    public OutlineTree(Document document) {
        this.document = document;
    }

    /**
     * Catches up with the document.
     *
     * @return how many elements had to be looked at again
     */
    public int update(Analysis analysis) {
        int lookedAt = index.update(document, analysis);
        Plan now = document.plan();
        if (lookedAt > 0
                || !now.levels().equals(plan.levels())
                || !now.drawingSettings().equals(plan.drawingSettings())) {
            match();
        }
        plan = now;
        return lookedAt;
    }

    /** Folds everything, for another plan. */
    public void foldAll() {
        made = null;
        unfolded.clear();
        visited = Optional.empty();
    }

    /** Unfolds the level in view, in place of the last one. */
    public void visitLevel() {
        made = null;
        visited.ifPresent(unfolded::remove);
        Branch level = Branch.level(document.level());
        visited = unfolded.add(level) ? Optional.of(level) : Optional.empty();
    }

    /** Shows only the elements whose name or kind has each of some words, and what they lie within. */
    public void filter(String text) {
        words = text.isBlank()
                ? List.of()
                : List.of(text.strip().toLowerCase(Locale.ROOT).split("\\s+", -1));
        foldedInFilter.clear();
        match();
    }

    private void match() {
        made = null;
        matches.clear();
        aboveMatches.clear();
        if (words.isEmpty()) {
            return;
        }
        for (Entry entry : index.all()) {
            if (hasTheWords(entry.label() + " " + entry.kind().title())) {
                matches.add(entry.id());
                entry.homes().forEach(home -> aboveMatches.addAll(home.path()));
            }
        }
    }

    private boolean hasTheWords(String text) {
        return words.stream().allMatch(text.toLowerCase(Locale.ROOT)::contains);
    }

    /** The row that a search is most likely for: a room, rather than a door that is called after it. */
    public Optional<OutlineRow> bestMatch(List<OutlineRow> rows) {
        String wanted = String.join(" ", words);
        return rows.stream()
                .filter(row -> words.isEmpty() ? !row.id().isEmpty() : matches.contains(row.id()))
                .min(Comparator.<OutlineRow, Boolean>comparing(
                                row -> !row.label().equalsIgnoreCase(wanted))
                        .thenComparing(
                                row -> index.find(row.id()).filter(Entry::named).isEmpty()));
    }

    public void setUnfolded(OutlineRow row, boolean open) {
        Branch branch = row.key().own();
        if (branch != null) {
            setUnfolded(branch, open);
            visited = visited.filter(level -> !level.equals(branch));
        }
    }

    private void setUnfolded(Branch branch, boolean open) {
        made = null;
        Set<Branch> exceptions = words.isEmpty() ? unfolded : foldedInFilter;
        if (open == words.isEmpty()) {
            exceptions.add(branch);
        } else {
            exceptions.remove(branch);
        }
    }

    private boolean isUnfolded(Branch branch) {
        return words.isEmpty() ? unfolded.contains(branch) : !foldedInFilter.contains(branch);
    }

    /** Unfolds what hides an element on the level in view, unless one of its rows there shows already. */
    public void reveal(String id) {
        List<Branch> homes = index.find(id).map(Entry::homes).orElse(List.of());
        List<Branch> here = homes.stream()
                .filter(home -> homes.size() == 1 || home.level() == document.level())
                .toList();
        if (!here.isEmpty()
                && here.stream().noneMatch(home -> home.path().stream().allMatch(this::isUnfolded))) {
            here.get(0).path().forEach(branch -> setUnfolded(branch, true));
        }
    }

    /** What to call a row where its label does not fit. Under a room, a door need only say where it leads. */
    public String shortLabel(OutlineRow row) {
        Branch parent = row.key().parent();
        return parent == null || parent.kind() != Branch.Kind.ROOM
                ? row.label()
                : document.plan()
                        .find(row.id())
                        .map(element -> index.names().seenFrom(parent.roomId(), element))
                        .orElse(row.label());
    }

    /** The rows that are not folded away, from the top. */
    public List<OutlineRow> rows() {
        if (made == null) {
            made = List.copyOf(makeRows());
        }
        return made;
    }

    private List<OutlineRow> makeRows() {
        List<OutlineRow> rows = new ArrayList<>();
        for (Level level : plan.levels()) {
            addGroup(null, Branch.level(level.number()), level.name(), MaterialDesignL.LAYERS_OUTLINE, rows);
        }
        addGroup(null, Branch.QUESTS, "Quests", MaterialDesignF.FLAG_OUTLINE, rows);
        addGroup(null, Branch.RULES, "Rules", MaterialDesignS.SCRIPT_TEXT_OUTLINE, rows);
        addGroup(null, Branch.REGIONS, "Regions", MaterialDesignS.SELECT_GROUP, rows);
        addGroup(null, Branch.RELATIONS, "Relations", MaterialDesignR.RAY_START_ARROW, rows);
        return rows;
    }

    private void addGroup(@Nullable Branch parent, Branch branch, String label, Ikon icon, List<OutlineRow> rows) {
        Fold fold = foldOf(branch);
        if (fold != Fold.LEAF || (branch.kind() == Branch.Kind.LEVEL && words.isEmpty())) {
            int count = words.isEmpty() ? index.in(branch).size() : 0;
            rows.add(new OutlineRow(
                    new OutlineRow.Key(parent, "", branch),
                    branch.path().size() - 1,
                    label,
                    icon,
                    count,
                    fold,
                    false,
                    false,
                    false));
            addChildren(branch, rows);
        }
    }

    private void addChildren(Branch branch, List<OutlineRow> rows) {
        if (foldOf(branch) != Fold.UNFOLDED) {
            return;
        }
        int depth = branch.path().size();
        DrawingSettings settings = plan.drawingSettings();
        for (Entry entry : index.in(branch)) {
            Branch own = entry.kind() == ElementKind.ROOM ? Branch.room(branch.level(), entry.id()) : null;
            Fold fold = own == null ? Fold.LEAF : foldOf(own);
            if (words.isEmpty() || matches.contains(entry.id()) || fold != Fold.LEAF) {
                rows.add(new OutlineRow(
                        new OutlineRow.Key(branch, entry.id(), own),
                        depth,
                        entry.label(),
                        entry.icon(),
                        0,
                        fold,
                        entry.kind().isPlaced(),
                        settings.hidden().contains(entry.id()),
                        settings.locked().contains(entry.id())));
                if (own != null) {
                    addChildren(own, rows);
                }
            }
        }
        groupIn(branch)
                .ifPresent(group -> addGroup(
                        branch,
                        group,
                        Keyword.title(group.kind()),
                        group.kind() == Branch.Kind.OUTSIDE ? MaterialDesignP.PINE_TREE : MaterialDesignS.SOFA_OUTLINE,
                        rows));
    }

    /** The group that follows a branch's elements. */
    private static Optional<Branch> groupIn(Branch branch) {
        return switch (branch.kind()) {
            case LEVEL -> Optional.of(Branch.room(branch.level(), ""));
            case ROOM, OUTSIDE -> Optional.of(branch.furniture());
            case FURNITURE, QUESTS, RULES, REGIONS, RELATIONS -> Optional.empty();
        };
    }

    private Fold foldOf(Branch branch) {
        if (words.isEmpty() ? !holdsAnything(branch) : !aboveMatches.contains(branch)) {
            return Fold.LEAF;
        }
        return isUnfolded(branch) ? Fold.UNFOLDED : Fold.FOLDED;
    }

    private boolean holdsAnything(Branch branch) {
        return !index.in(branch).isEmpty()
                || groupIn(branch).filter(this::holdsAnything).isPresent();
    }
}
