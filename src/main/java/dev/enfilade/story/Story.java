package dev.enfilade.story;

import static java.util.Objects.requireNonNull;

import dev.enfilade.incremental.Table;
import dev.enfilade.plan.Condition;
import dev.enfilade.plan.Imprint;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Telling;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A whole game.
 *
 * @param missions those of the plan's quests that can be started, in order, then free roaming; none without rooms
 * @param flaws for each quest that cannot be started, by id, why not
 */
public record Story(
        String title,
        Imprint imprint,
        Telling telling,
        List<Level> levels,
        Table<Place> places,
        Table<Gate> gates,
        Table<Thing> things,
        Stowage stowage,
        List<Mission> missions,
        Map<String, String> flaws,
        Wording wording,
        Grammar grammar) {
    /** Orders ids as a person would: {@code r2} before {@code r10}. */
    public static final Comparator<String> ID_ORDER =
            (a, b) -> a.length() == b.length() ? a.compareTo(b) : Integer.compare(a.length(), b.length());

    static final Story EMPTY = new Story(
            "",
            Imprint.NONE,
            Telling.USUAL,
            List.of(),
            Table.empty(),
            Table.empty(),
            Table.empty(),
            Stowage.NONE,
            List.of(),
            Map.of(),
            Wording.STANDARD,
            Grammar.STANDARD);

    /** A game that has nowhere to begin. */
    public static final class CannotStartException extends RuntimeException {
        private static final long serialVersionUID = 1;

        CannotStartException(String why) {
            super("there is no game to play: " + why);
        }
    }

    /** The mission of a quest, or a {@link CannotStartException} that says why there is none. */
    public Mission requireMission(String questId) {
        return mission(questId)
                .orElseThrow(() -> new CannotStartException(
                        places.isEmpty()
                                ? "the plan has no rooms or anchors"
                                : "the quest cannot be played, because "
                                        + flaws.getOrDefault(questId, "it is not in the plan")));
    }

    /** Whether an exit can be taken from its place: no gate is one-way against it or locked with the key not in hand, and any condition is met. */
    public boolean isPassable(String from, Place.Exit exit, Predicate<Gate> locked, Predicate<Condition> met) {
        String id = exit.gate();
        Gate gate = id == null ? null : gate(id);
        Place.Crossing crossing = exit.crossing();
        Condition condition = crossing == null ? null : crossing.condition();
        return (gate == null
                        || (gate.admitsFrom(from)
                                && (!locked.test(gate) || met.test(new Condition(gate.key(), false)))))
                && (condition == null || met.test(condition));
    }

    /** The thing that a condition asks for, if there is one that can meet it. */
    public Optional<Thing> needed(Condition condition) {
        return Optional.ofNullable(things.get(condition.thing()))
                .filter(thing -> condition.worn()
                        ? thing.type() == Landmark.Type.WEARABLE
                        : thing.type().canBeCarried());
    }

    public Place place(String id) {
        return requireNonNull(places.get(id), id);
    }

    public Gate gate(String id) {
        return requireNonNull(gates.get(id), id);
    }

    public Thing thing(String id) {
        return requireNonNull(things.get(id), id);
    }

    /** The thing or the gate with an id. */
    public Optional<Prop> prop(String id) {
        return Optional.<Prop>ofNullable(things.get(id)).or(() -> Optional.ofNullable(gates.get(id)));
    }

    Story withMissions(List<Mission> missions, Map<String, String> flaws) {
        return new Story(
                title, imprint, telling, levels, places, gates, things, stowage, missions, flaws, wording, grammar);
    }

    /** The mission of a quest, by id; of free roaming, for the empty id. */
    public Optional<Mission> mission(String questId) {
        return missions.stream()
                .filter(mission -> mission.questId().equals(questId))
                .findFirst();
    }
}
