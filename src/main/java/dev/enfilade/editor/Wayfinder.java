package dev.enfilade.editor;

import dev.enfilade.analysis.Lookup;
import dev.enfilade.incremental.Work;
import dev.enfilade.pathways.Manner;
import dev.enfilade.pathways.Routing;
import dev.enfilade.plan.LengthUnit;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.story.Itinerary;
import dev.enfilade.story.Narration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The route that the designer has asked for, found again in the background whenever it or the plan changes. */
public final class Wayfinder {
    /** A route with its directions, or why there is none. */
    public record Answer(Routing routing, Optional<Itinerary> itinerary) {}

    private final Background background;
    private final List<Runnable> listeners = new ArrayList<>();
    private Narration narration = Narration.EMPTY;
    private Manner manner = Manner.WALKING;
    private List<Spot.At> ends = List.of();
    private String wantedUse = "";
    private Optional<Answer> answer = Optional.empty();

    Wayfinder(Background background) {
        this.background = background;
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** None, the start, or the start and the end. */
    public List<Spot.At> ends() {
        return ends;
    }

    public Manner manner() {
        return manner;
    }

    public Optional<Answer> answer() {
        return answer;
    }

    public void setEnds(List<Spot.At> now) {
        ends = List.copyOf(now);
        wantedUse = "";
        find();
    }

    /** What the plan's rooms are for, in order of the alphabet. */
    public List<String> uses() {
        return narration
                .plan()
                .all(Room.class)
                .map(Lookup::useOf)
                .filter(use -> !use.isEmpty())
                .distinct()
                .sorted()
                .toList();
    }

    /** Ends the route in the nearest room of a use, until an end is set again. It needs a start. */
    public void goToNearest(String use) {
        wantedUse = use;
        find();
    }

    boolean isToNearest() {
        return !wantedUse.isEmpty();
    }

    public void setManner(Manner now) {
        manner = now;
        find();
    }

    /**
     * Sets the clearance from what was typed.
     *
     * @throws IllegalArgumentException if that is no clearance
     */
    public void setClearance(String typed) {
        setManner(manner.withClearance(LengthUnit.METRES.parse(typed)));
    }

    void follow(Narration edited) {
        narration = edited;
        if (isAsked()) {
            find();
        }
    }

    private boolean isAsked() {
        return ends.size() == 2 || (ends.size() == 1 && !wantedUse.isEmpty());
    }

    private void find() {
        if (!isAsked()) {
            background.stop();
            show(Optional.empty());
            return;
        }
        Narration on = narration;
        List<Spot.At> between = ends;
        String use = wantedUse;
        Manner how = manner;
        background.submit(work -> answer(on, between, use, how, work), found -> {
            if (!use.isEmpty()
                    && use.equals(wantedUse)
                    && found.map(Answer::routing).orElse(null) instanceof Routing.Route route) {
                ends = List.of(between.get(0), route.end());
            }
            show(found);
        });
    }

    private static Optional<Answer> answer(Narration on, List<Spot.At> ends, String use, Manner manner, Work work) {
        List<Spot.At> rooms = Lookup.roomsFor(use, on.analysis());
        List<Spot.At> goals = rooms.isEmpty() ? ends.subList(1, ends.size()) : rooms;
        if (goals.isEmpty()) {
            return Optional.empty();
        }
        Routing routing = on.analysis().pathways().routeToNearest(ends.get(0), goals, manner, work);
        return Optional.of(new Answer(
                routing,
                routing instanceof Routing.Route route ? Optional.of(Itinerary.of(route, on)) : Optional.empty()));
    }

    private void show(Optional<Answer> now) {
        answer = now;
        listeners.forEach(Runnable::run);
    }
}
