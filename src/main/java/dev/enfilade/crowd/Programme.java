package dev.enfilade.crowd;

import dev.enfilade.analysis.Analysis;
import dev.enfilade.furnish.Inventory;
import dev.enfilade.knowledge.Corpus;
import dev.enfilade.knowledge.Distribution;
import dev.enfilade.knowledge.Knowledge;
import dev.enfilade.knowledge.Ontology;
import dev.enfilade.knowledge.RoomUse;
import dev.enfilade.plan.Counting;
import dev.enfilade.plan.Plan;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** How a plan's rooms are used: what each is, what common sense says of them, and the distribution that follows.
 *
 * @param assumed whether the labels are a guess, for want of any
 */
public record Programme(
        Analysis analysis, List<RoomUse> rooms, Ontology ontology, Distribution distribution, boolean assumed) {
    private static final String ASSUMED = "office";

    /** A room that is narrower than this on average, in metres, is not assumed to be anything. */
    private static final double NARROW = 1.2;

    public static Programme of(Analysis analysis, Knowledge knowledge) {
        Plan plan = analysis.plan();
        List<RoomUse> rooms = RoomUse.in(plan, knowledge, room -> Inventory.furnitureIn(room, analysis));
        Ontology ontology = new Ontology(
                knowledge,
                plan,
                Stream.concat(rooms.stream().map(RoomUse::label), Stream.of(ASSUMED))
                        .toList());
        return new Programme(
                analysis,
                rooms,
                ontology,
                Distribution.of(rooms, ontology, plan.usage().weighting()),
                false);
    }

    /** This programme or, if no room is known to be for anything, one in which the unlabelled rooms are offices. */
    Programme orAssumed() {
        if (rooms.stream().anyMatch(use -> distribution.of(use.room().id()) > 0)) {
            return this;
        }
        // Where only furniture counts and there is none, the labels are all that there is to go by.
        Distribution byLabel = Distribution.of(rooms, ontology, 1);
        if (rooms.stream().anyMatch(use -> byLabel.of(use.room().id()) > 0)) {
            return new Programme(analysis, rooms, ontology, byLabel, false);
        }
        List<RoomUse> offices = rooms.stream()
                .map(use -> use.label().isEmpty() && use.room().outline().breadth() > NARROW
                        ? new RoomUse(use.room(), ASSUMED, use.said(), use.furniture())
                        : use)
                .toList();
        return new Programme(analysis, offices, ontology, Distribution.of(offices, ontology, 1), true);
    }

    public Optional<RoomUse> room(String id) {
        return rooms.stream().filter(use -> use.room().id().equals(id)).findFirst();
    }

    /** The rooms that a booking is for: those with just that name, else all with that label, else those so named in any case. */
    public List<RoomUse> roomsCalled(String where) {
        String label = Corpus.trimmed(where);
        return Stream.<Predicate<RoomUse>>of(
                        use -> use.room().name().equals(where),
                        use -> !label.isEmpty()
                                && (use.label().equals(label)
                                        || Counting.plural(use.label()).equals(label)),
                        use -> use.room().name().equalsIgnoreCase(where))
                .map(test -> rooms.stream().filter(test).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }
}
