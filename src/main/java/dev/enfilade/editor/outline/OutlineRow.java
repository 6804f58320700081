package dev.enfilade.editor.outline;

import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/**
 * One line of the outline.
 *
 * @param count how many elements a group holds; zero for an element
 * @param switches whether it can be hidden and locked
 */
public record OutlineRow(
        Key key,
        int depth,
        String label,
        Ikon icon,
        int count,
        Fold fold,
        boolean switches,
        boolean hidden,
        boolean locked) {
    public enum Fold {
        LEAF,
        FOLDED,
        UNFOLDED
    }

    /**
     * Tells a row from all others, whatever it shows. A door has a row under each of its rooms.
     *
     * @param id its element's; empty for a level or a group
     * @param own the branch that it heads, if it can hold anything
     */
    public record Key(
            @Nullable Branch parent, String id, @Nullable Branch own) {}

    /** The level that it is listed under; none for a quest, a region or a relation. */
    public OptionalInt level() {
        Branch branch = key.parent == null ? key.own : key.parent;
        return branch == null
                        || Set.of(Branch.QUESTS, Branch.REGIONS, Branch.RELATIONS)
                                .contains(branch)
                ? OptionalInt.empty()
                : OptionalInt.of(branch.level());
    }

    public String id() {
        return key.id;
    }
}
