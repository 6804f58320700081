package dev.enfilade.people.crowd;

import dev.enfilade.people.knowledge.RoomUse;
import dev.enfilade.plan.usage.UsageSettings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The bookings of a run. They come before the distribution: each takes its people, and has its rooms to itself. */
final class Timetable {
    /** Nobody else is sent to a room for this long before it is booked. */
    private static final int NOTICE = 15 * Ticks.MINUTE;

    private record Slot(UsageSettings.Booking booking, List<CrowdRoom> rooms, int from, int to) {}

    private final SimulationState simulation;
    private final List<Person> people;
    private final List<Slot> slots = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private int next;

    Timetable(
            SimulationState simulation,
            OccupiedBuilding occupiedBuilding,
            List<Person> people,
            Scenario scenario,
            int end) {
        this.simulation = simulation;
        this.people = people;
        for (UsageSettings.Booking booking :
                occupiedBuilding.programme.analysis().plan().usage().bookings()) {
            List<RoomUse> rooms = occupiedBuilding.programme.roomsCalled(booking.where());
            List<CrowdRoom> crowdRooms = occupiedBuilding.rooms.stream()
                    .filter(room -> rooms.contains(room.use))
                    .toList();
            if (crowdRooms.isEmpty()) {
                warnings.add("No room that can be reached is called or labelled “" + booking.where()
                        + "”, so its booking is left out.");
            }
            // A run that passes midnight meets the next day's bookings.
            for (int midnight = 0; midnight <= 24 * 60 && !crowdRooms.isEmpty(); midnight += 24 * 60) {
                int from = Math.max(0, (midnight + booking.hours().from() - scenario.start()) * Ticks.MINUTE);
                int to = Math.min(end, (midnight + booking.hours().to() - scenario.start()) * Ticks.MINUTE);
                if (from < to) {
                    slots.add(new Slot(booking, crowdRooms, from, to));
                }
            }
        }
        slots.sort(Comparator.comparingInt(Slot::from));
        for (int i = 1; i < slots.size(); i++) {
            Slot later = slots.get(i);
            slots.subList(0, i).stream()
                    .filter(earlier -> later.from < earlier.to && !Collections.disjoint(earlier.rooms, later.rooms))
                    .findFirst()
                    .ifPresent(earlier -> warnings.add("The bookings of " + later.booking.where() + " for "
                            + earlier.booking.hours().text() + " and "
                            + later.booking.hours().text() + " overlap, and have to share."));
        }
    }

    List<String> warnings() {
        return warnings;
    }

    int nextStart() {
        return next < slots.size() ? slots.get(next).from : Ticks.NEVER;
    }

    boolean isReserved(CrowdRoom room) {
        return slots.stream()
                .anyMatch(slot -> slot.from - NOTICE <= simulation.tick()
                        && simulation.tick() < slot.to
                        && slot.rooms.contains(room));
    }

    /** Begins the bookings that are due. Whether there were any. */
    boolean begin() {
        int first = next;
        while (nextStart() <= simulation.tick()) {
            begin(slots.get(next++));
        }
        return next > first;
    }

    /** Those who are there already come first, and then those who have least left to do. The rooms fill evenly, by their seats. */
    private void begin(Slot slot) {
        Predicate<Person> there =
                person -> person.roomActivity != null && slot.rooms.contains(person.roomActivity.room());
        List<Person> available = people.stream()
                .filter(person -> !person.stuck && !(person.booked && person.until > simulation.tick()))
                .sorted(Comparator.<Person, Boolean>comparing(there.negate()::test)
                        .thenComparingInt(person -> person.until))
                .toList();
        available.stream().filter(there).forEach(simulation::release);
        Map<CrowdRoom, GroupActivity> groups = new LinkedHashMap<>();
        slot.rooms.forEach(room -> groups.put(room, new GroupActivity(slot.to, true)));
        int placed = 0;
        while (placed < Math.min(available.size(), slot.booking.people()) && !groups.isEmpty()) {
            Map.Entry<CrowdRoom, GroupActivity> emptiest = Collections.min(
                    groups.entrySet(),
                    Comparator.comparingDouble(entry -> (entry.getValue().expected + 1.0)
                            / Math.max(1, entry.getKey().seats.size())));
            if (simulation.assign(
                    available.get(placed),
                    new RoomActivity(emptiest.getKey(), slot.booking.activity()),
                    emptiest.getValue())) {
                placed++;
            } else {
                groups.remove(emptiest.getKey());
            }
        }
        if (placed < slot.booking.people()) {
            warnings.add("The booking of " + slot.booking.where() + " for "
                    + slot.booking.hours().text() + " got " + placed + " of its " + slot.booking.people() + " people: "
                    + (groups.isEmpty() ? "there is no more room to stand." : "nobody else was free."));
        }
    }
}
