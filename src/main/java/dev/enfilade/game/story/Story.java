package dev.enfilade.game.story;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Wording;
import dev.enfilade.incremental.PersistentTable;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.parts.CrossingCondition;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.settings.NarrationSettings;
import dev.enfilade.plan.settings.StoryMetadata;
import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A whole game as data: its places, doors, things and quests, with its wording and grammar. The engine plays it, and
 * the Inform exporter prints it.
 *
 * @param quests those of the plan's quests that can be started, in order, then free roaming; none without rooms
 * @param flaws for each quest that cannot be started, by id, why not
 * @param scenery for each room, by id, the things that are present in all of it while they are anywhere in it
 */
@RecordBuilder
public record Story(
        String title,
        StoryMetadata metadata,
        NarrationSettings narrationSettings,
        List<Level> levels,
        PersistentTable<Place> places,
        PersistentTable<StoryDoor> doors,
        PersistentTable<Thing> things,
        Containment containment,
        Map<String, List<String>> scenery,
        Rulebook rules,
        List<StoryQuest> quests,
        Map<String, String> flaws,
        Wording wording,
        Grammar grammar)
        implements StoryBuilder.With {

    public static final Story EMPTY = new Story(
            "",
            StoryMetadata.NONE,
            NarrationSettings.USUAL,
            List.of(),
            PersistentTable.empty(),
            PersistentTable.empty(),
            PersistentTable.empty(),
            Containment.NONE,
            Map.of(),
            Rulebook.NONE,
            List.of(),
            Map.of(),
            Wording.STANDARD,
            Grammar.STANDARD);

    /** A game that has nowhere to begin. */
    public static final class CannotStartException extends RefusalException {
        private static final long serialVersionUID = 1;

        CannotStartException(String why) {
            super("there is no game to play: " + why);
        }
    }

    /** As {@link #quest}, or a {@link CannotStartException} that says why there is none. */
    public StoryQuest requireQuest(@Nullable String questId) {
        return quest(questId)
                .orElseThrow(() -> new CannotStartException(
                        places.isEmpty()
                                ? "the plan has no rooms or anchors"
                                : "the quest cannot be played, because "
                                        + flawOf(questId).orElse("it is not in the plan")));
    }

    /** Why a quest cannot be started, if it has a flaw. Free roaming has none. */
    public Optional<String> flawOf(@Nullable String questId) {
        return Optional.ofNullable(questId).map(flaws::get);
    }

    /** Whether an exit can be taken from its place: no door is one-way against it or locked with the key not in hand, and any condition is met. */
    public boolean isPassable(
            String from, Place.Exit exit, Predicate<StoryDoor> locked, Predicate<CrossingCondition> met) {
        String id = exit.door();
        StoryDoor door = id == null ? null : door(id);
        Place.Crossing crossing = exit.crossing();
        CrossingCondition condition = crossing == null ? null : crossing.condition();
        return (door == null
                        || (door.admitsFrom(from)
                                && (!locked.test(door)
                                        || (door.key() != null && met.test(new CrossingCondition(door.key(), false))))))
                && (condition == null || met.test(condition));
    }

    /** Whether a quest has a way to be won: its goals, or a rule. */
    public boolean hasAnEnd(StoryQuest quest) {
        return quest.hasGoals() || rules.can(Effect.Kind.WIN);
    }

    /** The thing that a condition asks for, if there is one that can meet it. */
    public Optional<Thing> needed(CrossingCondition condition) {
        return Optional.ofNullable(things.get(condition.thing()))
                .filter(thing -> condition.worn()
                        ? thing.type() == Landmark.Type.WEARABLE
                        : thing.type().canBeCarried());
    }

    public Place place(String id) {
        return requireNonNull(places.get(id), id);
    }

    public StoryDoor door(String id) {
        return requireNonNull(doors.get(id), id);
    }

    public Thing thing(String id) {
        return requireNonNull(things.get(id), id);
    }

    /** The thing that a thing begins in, on or hidden by. */
    public @Nullable Thing firstHolderOf(Thing thing) {
        String id = containment.holders().get(thing.id());
        return id == null ? null : things.get(id);
    }

    /** The thing or the door with an id; none for no id. */
    public Optional<StoryObject> object(@Nullable String id) {
        if (id == null) {
            return Optional.empty();
        }
        return Optional.<StoryObject>ofNullable(things.get(id)).or(() -> Optional.ofNullable(doors.get(id)));
    }

    /** The quest with an id, or free roaming for no id. */
    public Optional<StoryQuest> quest(@Nullable String questId) {
        return quests.stream()
                .filter(quest -> Objects.equals(quest.questId(), questId))
                .findFirst();
    }
}
