package dev.enfilade.game.narration;

import static java.util.Objects.requireNonNull;

import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.PersistentTable;
import dev.enfilade.incremental.TableRevision;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.sight.Sighting;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Decides which pieces of furniture the game tells as one thing, such as "four chairs". Like pieces on a floor are one
 * group if they stand close together, and else a group in each area. A piece that a quest, a rule or the author's source names
 * is on its own. Immutable.
 */
public final class FurnitureGroups {
    static final FurnitureGroups NONE = new FurnitureGroups(PersistentTable.empty(), Set.of());

    /** Like pieces that all lie within this many metres of one another are a group, whatever areas they are in. */
    private static final double TOGETHER = 4.5;

    /** What a piece in a group of two or more knows of it. The leader is the piece that stands for them all. */
    private record Membership(String leader, int size) {}

    private record Likeness(String name, String text, LandmarkTraits traits) {}

    private final PersistentTable<Membership> members;
    private final Set<String> named;

    private FurnitureGroups(PersistentTable<Membership> members, Set<String> named) {
        this.members = members;
        this.named = named;
    }

    public String leader(String id) {
        Membership membership = members.get(id);
        return membership == null ? id : membership.leader;
    }

    public int size(String id) {
        Membership membership = members.get(id);
        return membership == null ? 1 : membership.size;
    }

    /** The ids of the elements that a quest, a rule or the author's source names. */
    Set<String> named() {
        return named;
    }

    Set<String> differences(FurnitureGroups other) {
        return new HashSet<>(members.differences(other.members));
    }

    FurnitureGroups update(Analysis before, Analysis after) {
        Set<String> nowNamed =
                new HashSet<>(after.plan().narrationSettings().sourceNames().keySet());
        after.plan().all(Quest.class).forEach(quest -> nowNamed.addAll(quest.references()));
        after.plan().all(Rule.class).forEach(rule -> nowNamed.addAll(rule.references()));
        Set<String> edited = new LinkedHashSet<>(after.revised().landmarks());
        Stream.concat(named.stream(), nowNamed.stream())
                .filter(id -> named.contains(id) != nowNamed.contains(id))
                .forEach(edited::add);
        TableRevision<Membership> next = new TableRevision<>(members);
        Set<String> floors = new HashSet<>();
        for (String id : edited) {
            next.set(id, null);
            Stream.of(before, after)
                    .flatMap(analysis -> analysis.sightings().find(id).stream())
                    .filter(sighting -> sighting.landmark().furniture() != null)
                    .forEach(piece -> floorOf(piece).ifPresent(floors::add));
        }
        floors.forEach(id -> after.floors()
                .find(id)
                .ifPresent(floor -> regroup(
                        after.sightings()
                                .near(
                                        floor.box(),
                                        piece -> piece.landmark().furniture() != null
                                                && floorOf(piece).equals(Optional.of(id))),
                        nowNamed,
                        next)));
        return new FurnitureGroups(next.result(), nowNamed);
    }

    private static Optional<String> floorOf(Sighting sighting) {
        return Optional.ofNullable(sighting.area()).map(Area::floorId);
    }

    /** What stands on the floor is grouped first, so that four computers on four desks are on one thing. */
    private static void regroup(List<Sighting> pieces, Set<String> named, TableRevision<Membership> next) {
        pieces.forEach(piece -> next.set(piece.landmark().id(), null));
        Map<String, String> leaders = new HashMap<>();
        for (boolean held : List.of(false, true)) {
            Map<Likeness, List<Sighting>> alike = pieces.stream()
                    .filter(piece -> isPlain(piece.landmark())
                            && !named.contains(piece.landmark().id()))
                    .filter(piece -> (piece.landmark().traits().within() != null) == held)
                    .collect(Collectors.groupingBy(piece -> likeness(piece.landmark(), leaders)));
            alike.values().stream()
                    .flatMap(like -> held ? Stream.of(like) : parted(like))
                    .filter(group -> group.size() > 1)
                    .forEach(group -> {
                        Point middle =
                                Point.mean(group.stream().map(Sighting::at).toList());
                        Sighting leader = Collections.min(
                                group,
                                Comparator.comparingDouble(piece -> piece.at().distance(middle)));
                        for (Sighting piece : group) {
                            leaders.put(piece.landmark().id(), leader.landmark().id());
                            next.set(
                                    piece.landmark().id(),
                                    new Membership(leader.landmark().id(), group.size()));
                        }
                    });
        }
    }

    private static boolean isPlain(Landmark piece) {
        return piece.type() == Landmark.Type.FIXTURE
                && !piece.name().isBlank()
                && piece.claim() == null
                && !piece.traits().hidden()
                && !piece.traits().secret();
    }

    private static Likeness likeness(Landmark piece, Map<String, String> leaders) {
        String within = piece.traits().within();
        return new Likeness(
                piece.name(),
                piece.text(),
                piece.traits().withWithin(within == null ? null : leaders.getOrDefault(within, within)));
    }

    private static Stream<List<Sighting>> parted(List<Sighting> like) {
        boolean together = like.stream()
                .allMatch(one -> like.stream().allMatch(other -> one.at().distance(other.at()) <= TOGETHER));
        return together
                ? Stream.of(like)
                : like.stream()
                        .collect(Collectors.groupingBy(
                                piece -> requireNonNull(piece.area()).id()))
                        .values()
                        .stream();
    }
}
