package dev.enfilade.editor;

import dev.enfilade.pathways.Manner;
import dev.enfilade.pathways.Routing;
import dev.enfilade.plan.LengthUnit;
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
        find();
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
        if (ends.size() == 2) {
            find();
        }
    }

    private void find() {
        if (ends.size() < 2) {
            background.stop();
            show(Optional.empty());
            return;
        }
        Narration on = narration;
        List<Spot.At> between = ends;
        Manner how = manner;
        background.submit(
                work -> {
                    Routing routing = on.analysis().pathways().route(between.get(0), between.get(1), how, work);
                    return Optional.of(new Answer(
                            routing,
                            routing instanceof Routing.Route route
                                    ? Optional.of(Itinerary.of(route, on))
                                    : Optional.empty()));
                },
                this::show);
    }

    private void show(Optional<Answer> now) {
        answer = now;
        listeners.forEach(Runnable::run);
    }
}
