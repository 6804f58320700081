package dev.enfilade.crowd;

import static java.util.Objects.requireNonNull;

import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.knowledge.Suggestion;
import dev.enfilade.plan.Activity;
import dev.enfilade.plan.Furniture;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The state of a run: its clock, its people, and what each has been given to do. Not thread-safe. */
final class Day {
    private static final int GATHERING = 4 * Ticks.MINUTE;

    private record Waking(int tick, Person person) {}

    private final Venue venue;
    private final Navigator ways;
    private final Traffic traffic;
    private final Random random;
    private final int end;

    /** What has been spent and promised, which the optimiser goes by, and what has really been spent. */
    private final Ledger planned;

    private final Ledger spent;
    private final PriorityQueue<Waking> wakings =
            new PriorityQueue<>(Comparator.comparingInt(Waking::tick).thenComparingInt(waking -> waking.person.number));
    private int tick;

    Day(Venue venue, List<Person> people, Random random, int end, Work work) {
        this.venue = venue;
        this.ways = new Navigator(venue.programme.analysis(), venue.exits, work);
        this.traffic = new Traffic(venue, people);
        this.random = random;
        this.end = end;
        this.planned = new Ledger(venue);
        this.spent = new Ledger(venue);
    }

    int tick() {
        return tick;
    }

    Navigator ways() {
        return ways;
    }

    Traffic traffic() {
        return traffic;
    }

    Ledger planned() {
        return planned;
    }

    Ledger spent() {
        return spent;
    }

    void wake(Person person, int at) {
        person.wake = at;
        wakings.add(new Waking(at, person));
    }

    /** Lets everyone act whose time has come, and then moves the clock on: by a tick, or if nobody is walking, to the next event. */
    void advance(int nextEvent) {
        while (!wakings.isEmpty() && wakings.element().tick <= tick) {
            Waking waking = wakings.remove();
            if (waking.person.wake == waking.tick) {
                act(waking.person);
            }
        }
        if (traffic.isStill()) {
            tick = Math.max(tick + 1, Math.min(nextEvent, wakings.isEmpty() ? Ticks.NEVER : wakings.element().tick));
        } else {
            List<Person> arrived = traffic.step(tick);
            tick++;
            arrived.forEach(this::act);
        }
    }

    private void act(Person person) {
        person.wake = Ticks.NEVER;
        Behaviour behaviour = person.behaviour;
        Behaviour.Status status = behaviour == null ? Behaviour.Status.SUCCESS : behaviour.tick();
        if (status != Behaviour.Status.RUNNING) {
            person.behaviour = null;
        }
        if (status == Behaviour.Status.FAILURE) {
            release(person);
        }
    }

    /** When an activity that begins now would end, give or take. */
    int endOf(Activity activity) {
        return (int) Math.min(end, tick + Ticks.MINUTE * Custom.of(activity).minutes() * random.nextDouble(0.67, 1.33));
    }

    /** Gives someone something to do, and a place for it if there is one. */
    boolean assign(Person person, Cell cell, @Nullable Session session) {
        Station station = stationFor(person, cell, session).orElse(null);
        if (station == null) {
            return false;
        }
        release(person);
        station.taken = true;
        person.station = station;
        person.cell = cell;
        person.until = session == null ? endOf(cell.activity()) : session.end;
        person.promised = Math.max(0, person.until - Math.max(tick, person.arrival));
        person.booked = session != null && session.booked;
        person.home = person.home == null && cell.activity() == Activity.WORK ? cell.chamber() : person.home;
        planned.add(cell, person.promised);
        if (session != null) {
            session.centre = session.centre == null ? station.at : session.centre;
            session.expected++;
            session.beginsBy = session.arrived > 0
                    ? session.beginsBy
                    : Math.max(session.beginsBy, Math.max(tick, person.arrival) + GATHERING);
        }
        behave(person, new Routines(person, this).doing(cell.activity(), station, session));
        return true;
    }

    void behave(Person person, Behaviour behaviour) {
        person.behaviour = behaviour;
        wake(person, tick);
    }

    /** A lecturer's place at the board; else the place that they have; else the best seat; else somewhere to stand. */
    private Optional<Station> stationFor(Person person, Cell cell, @Nullable Session session) {
        Chamber chamber = cell.chamber();
        boolean seated = Custom.of(cell.activity()).seated();
        Point centre = session == null ? null : session.centre;
        ToDoubleFunction<Station> cost = station -> station.equals(person.occupied)
                ? -10
                : !seated && centre != null
                        ? station.at.distance(centre)
                        : 0.2 * random.nextDouble() - affordance(station, cell.activity());
        List<Station> board = cell.activity() == Activity.LECTURE && session != null && session.expected == 0
                ? chamber.boards
                : List.of();
        return Stream.of(board, seated ? chamber.seats : List.<Station>of(), chamber.standing)
                .flatMap(stations -> stations.stream()
                        .filter(Station::isFree)
                        .map(station -> Map.entry(station, cost.applyAsDouble(station)))
                        .sorted(Map.Entry.comparingByValue())
                        .map(Map.Entry::getKey))
                .filter(station -> station.approach(ways).isPresent())
                .findFirst();
    }

    private double affordance(Station station, Activity activity) {
        Furniture furniture = station.piece == null ? null : station.piece.furniture();
        return furniture == null
                ? 0
                : venue.programme.ontology().activitiesAt(furniture.className()).stream()
                        .filter(use -> use.subject() == activity)
                        .mapToDouble(Suggestion::weight)
                        .sum();
    }

    void begin(Person person) {
        Station station = requireNonNull(person.occupied);
        person.since = tick;
        person.track.add(
                tick,
                person.level,
                station.piece == null ? person.at : station.at,
                Doing.of(requireNonNull(person.cell).activity()));
    }

    /** Ends what someone is doing, settles its account, and frees their place. They stay where they are. */
    void release(Person person) {
        Cell cell = person.cell;
        if (cell != null) {
            int done = Math.max(0, tick - person.since);
            spent.add(cell, done);
            planned.add(cell, (double) done - person.promised);
        }
        if (person.station != null) {
            person.station.taken = false;
        }
        person.cell = null;
        person.station = null;
        person.booked = false;
        person.since = Ticks.NEVER;
        person.behaviour = null;
    }

    void leave(Person person) {
        person.present = false;
        person.note(tick, Doing.AWAY);
    }
}
