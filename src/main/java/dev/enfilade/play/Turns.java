package dev.enfilade.play;

import dev.enfilade.plan.Direction;
import dev.enfilade.story.Action;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Place;
import dev.enfilade.story.Prop;
import dev.enfilade.story.Story;
import dev.enfilade.story.Target;
import dev.enfilade.story.Thing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Carries out commands that take time, from one state on, and gathers what the player is told. */
final class Turns {
    private final Story story;
    private final Mission mission;
    private final Referee referee;
    private final Function<State, Effect> arrival;
    private final List<String> lines = new ArrayList<>();
    private final List<String> places = new ArrayList<>(1);
    private State state;

    /**
     * Turns that follow a state.
     *
     * @param arrival what else happens once the player is somewhere
     */
    Turns(Story story, Mission mission, State state, Function<State, Effect> arrival) {
        this.story = story;
        this.mission = mission;
        this.referee = new Referee(story, mission);
        this.state = state;
        this.arrival = arrival;
    }

    Effect effect() {
        return new Effect(state, lines);
    }

    /** Where the player was after each turn. */
    List<String> places() {
        return places;
    }

    private Scene scene() {
        return new Scene(story, state);
    }

    void carryOut(Reading reading) {
        if (reading instanceof Reading.Plain plain) {
            take(new Rules(scene()).plain(plain.action()));
        } else if (reading instanceof Reading.Towards towards) {
            Rules rules = new Rules(scene());
            take(towards.action() == Action.FACE ? rules.face(towards.direction()) : rules.go(towards.direction()));
        } else if (reading instanceof Reading.To to) {
            journey(to);
        } else if (reading instanceof Reading.On on && walkOver(on)) {
            for (int i = 0; i < on.props().size() && state.outcome() == Outcome.PLAYING; i++) {
                apply(act(on, on.props().get(i)));
                end(i == on.props().size() - 1);
            }
        }
    }

    private Effect act(Reading.On on, Prop prop) {
        Rules rules = new Rules(scene());
        if (!on.action().isSpeech()) {
            return rules.on(on.action(), prop, on.with());
        }
        Guidance guidance = new Guidance(scene(), mission);
        return rules.outOfReach(on.action(), prop, null)
                .orElseGet(() -> new Effect(
                        state,
                        on.action() == Action.TALK ? guidance.talk(prop) : List.of(guidance.ask(prop, on.place()))));
    }

    /** Going to a room costs a turn a step, and stops where a step fails or the game ends. */
    private void journey(Reading.To to) {
        Optional<Journey.Way> way = Journey.ofPlayer(scene()).to(to.place());
        List<Direction> moves = way.map(Journey.Way::moves).orElse(List.of());
        if (moves.isEmpty() || to.action() == Action.DIRECTIONS) {
            take(new Effect(state, new Guidance(scene(), mission).directions(way, to.place())));
            return;
        }
        for (Direction move : moves) {
            String from = state.place();
            if (!places.isEmpty()) {
                lines.add("");
            }
            take(new Rules(scene()).go(move));
            if (state.outcome() != Outcome.PLAYING || state.place().equals(from)) {
                return;
            }
        }
    }

    /** Walks, a turn a step, to what is to be acted on, if the plan says to. Whether the action should go ahead. */
    private boolean walkOver(Reading.On on) {
        Thing far = story.telling().walksOver() && on.props().size() == 1
                ? distant(on, on.props().get(0))
                : null;
        String home = far == null ? null : far.home();
        Optional<Journey.Way> way = Optional.ofNullable(home)
                .flatMap(place -> Journey.withinRoom(scene()).to(new Target(place, Target.Extent.PLACE, "")));
        if (far == null || way.isEmpty()) {
            return true;
        }
        lines.add(scene().naming().say("first-walking", far));
        for (Direction move : way.get().moves()) {
            Scene scene = scene();
            Place.Exit exit = scene.place().exit(move).orElseThrow();
            if (!scene.isPassable(state.place(), exit)) {
                take(new Rules(scene).go(move));
                return false;
            }
            state = new Rules(scene).through(exit);
            end(false);
            if (state.outcome() != Outcome.PLAYING) {
                return false;
            }
        }
        return true;
    }

    private @Nullable Thing distant(Reading.On on, Prop prop) {
        Scene scene = scene();
        boolean putting = on.action() == Action.PUT_IN || on.action() == Action.PUT_ON;
        Prop sought = putting
                ? (scene.world().carries(prop) ? on.with() : null)
                : on.with() != null && !scene.world().carries(on.with()) ? null : prop;
        boolean pointless = on.action() == Action.DROP || on.action() == Action.REMOVE;
        return !pointless && sought instanceof Thing thing && Rules.needsReach(on.action(), thing) && scene.isFar(thing)
                ? thing
                : null;
    }

    private void apply(Effect effect) {
        state = effect.state();
        lines.addAll(effect.lines());
    }

    private void take(Effect effect) {
        apply(effect);
        end(true);
    }

    private void end(boolean tellTime) {
        apply(arrival.apply(state));
        apply(referee.endTurn(state));
        places.add(state.place());
        if (state.outcome() != Outcome.PLAYING) {
            lines.addAll(List.of("", referee.closing(state)));
        } else if (tellTime && mission.turnLimit() > 0) {
            lines.add(referee.clock(state));
        }
    }
}
