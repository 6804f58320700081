package dev.enfilade.people.crowd;

import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.usage.UsageSettings;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.text.Counting;
import dev.enfilade.text.RefusalException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;

/** Runs a scenario. The same programme and scenario always give the same result. */
public final class Simulation {
    /** People come in over this long, or a tenth of a shorter run, and no faster than one a second at each exit. */
    private static final int ARRIVING = 10 * Ticks.MINUTE;

    private static final int LONGEST_REACTION = 10 * Ticks.SECOND;
    private static final int LONGEST_EVACUATION = 120 * Ticks.MINUTE;

    private final OccupiedBuilding occupiedBuilding;
    private final Scenario scenario;
    private final Work work;
    private final Random random;
    private final List<Person> people = new ArrayList<>();
    private final SimulationState simulation;
    private final int end;

    private Simulation(BuildingProgramme programme, Scenario scenario, Work work) {
        this.occupiedBuilding = new OccupiedBuilding(programme.orAssumed(), work);
        this.scenario = scenario;
        this.work = work;
        this.random = new Random(new SplittableRandom(scenario.seed()).nextLong());
        int whole = (int) (scenario.hours() * 60 * Ticks.MINUTE);
        this.end = (int) scenario.alarm().stream()
                .map(minutes -> minutes * Ticks.MINUTE)
                .findFirst()
                .orElse(whole);
        if (scenario.alarm().isPresent() && occupiedBuilding.exits.isEmpty()) {
            throw new RefusalException("there can be no alarm, because " + occupiedBuilding.whyShutIn());
        }
        double spread = Math.max(
                Math.min(ARRIVING, whole / 10.0),
                (double) Ticks.SECOND * scenario.people() / Math.max(1, occupiedBuilding.exits.size()));
        // An alarm that would sound while people are still coming in finds them all in their places.
        boolean settled = occupiedBuilding.exits.isEmpty() || end < spread + 5 * Ticks.MINUTE;
        Point origin = occupiedBuilding.rooms.get(0).floor.box().centre();
        for (int i = 0; i < scenario.people(); i++) {
            Person person = new Person(i, random, origin);
            person.arrival = settled ? 0 : (int) (spread * random.nextDouble());
            person.early = settled;
            people.add(person);
        }
        this.simulation = new SimulationState(occupiedBuilding, people, random, whole, work);
    }

    /**
     * The result of a run.
     *
     * @param progress is told what share of the day is over
     * @throws RefusalException if the building cannot be used so
     * @throws CancellationException if the work is called off
     */
    public static SimulationResult run(
            BuildingProgramme programme, Scenario scenario, Work work, DoubleConsumer progress) {
        return new Simulation(programme, scenario, work).run(progress);
    }

    /** As many people as would fill about half of the seats. */
    public static int usualCrowd(BuildingProgramme programme) {
        int seats = new OccupiedBuilding(programme.orAssumed(), Work.TO_THE_END)
                .rooms.stream().mapToInt(room -> room.seats.size()).sum();
        int booked = programme.analysis().plan().usage().bookings().stream()
                .mapToInt(UsageSettings.Booking::people)
                .max()
                .orElse(0);
        return Math.max(1, Math.min(Scenario.MOST_PEOPLE, Math.max(booked + booked / 3, Math.min(300, seats / 2))));
    }

    private SimulationResult run(DoubleConsumer progress) {
        Timetable timetable = new Timetable(simulation, occupiedBuilding, people, scenario, Math.max(1, end));
        Dispatcher dispatcher = new Dispatcher(
                simulation,
                people,
                scenario,
                occupiedBuilding.programme.analysis().plan().usage().motivations(),
                timetable::isReserved);
        int nextStep = 0;
        do {
            work.checkpoint();
            if (timetable.begin() || simulation.tick() >= nextStep) {
                nextStep = dispatcher.dispatch();
                progress.accept((double) simulation.tick() / Math.max(1, end));
            }
            simulation.advance(Math.min(end, Math.min(nextStep, timetable.nextStart())));
        } while (simulation.tick() < end);
        people.forEach(simulation::release);
        int alarm = simulation.tick();
        if (scenario.alarm().isPresent()) {
            evacuate();
        }
        List<String> warnings = new ArrayList<>(timetable.warnings());
        if (occupiedBuilding.exits.isEmpty()) {
            warnings.add("Everyone starts in their place, because " + occupiedBuilding.whyShutIn() + ".");
        }
        List<Person> stuck = people.stream().filter(person -> person.stuck).toList();
        if (!stuck.isEmpty()) {
            warnings.add(
                    0,
                    Counting.of(stuck.size(), "person")
                            + (scenario.alarm().isPresent() ? " did not get out" : " got stuck") + ", in "
                            + roomsOf(stuck) + ".");
        }
        OptionalDouble evacuation = scenario.alarm().stream()
                .filter(any -> stuck.isEmpty())
                .map(any -> Ticks.seconds(simulation.tick() - alarm))
                .findFirst();
        return new ResultCounter(occupiedBuilding, scenario, people, simulation).result(evacuation, warnings);
    }

    private String roomsOf(List<Person> some) {
        FloorNetwork floorNetwork = occupiedBuilding.programme.analysis().floorNetwork();
        List<String> rooms = some.stream()
                .map(person -> floorNetwork
                        .floorAt(person.level, person.at, FloorNetwork.IN_THE_WALL)
                        .map(floor -> floor.room().label())
                        .orElse("the open"))
                .distinct()
                .toList();
        return Counting.some(rooms);
    }

    private void evacuate() {
        simulation.ways().soundAlarm();
        people.stream()
                .filter(person -> !person.stuck)
                .forEach(person -> simulation.behave(
                        person,
                        new BehaviourTrees(person, simulation)
                                .escaping(simulation.tick() + random.nextInt(LONGEST_REACTION))));
        int limit = simulation.tick() + LONGEST_EVACUATION;
        while (simulation.tick() < limit && people.stream().anyMatch(person -> person.behaviour != null)) {
            work.checkpoint();
            simulation.advance(simulation.tick() + 1);
        }
        people.forEach(person -> person.stuck |= person.present);
    }
}
