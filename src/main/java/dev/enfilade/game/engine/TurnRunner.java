package dev.enfilade.game.engine;

import dev.enfilade.game.language.Action;
import dev.enfilade.game.story.GoalTarget;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Carries out the commands that take turns, from one state on, and gathers what the player is told. */
public final class TurnRunner {
    private final Story story;
    private final StoryQuest quest;
    private final Referee referee;
    private final Function<GameState, ActionResult> arrival;
    private final List<String> lines = new ArrayList<>();
    private final List<String> places = new ArrayList<>(1);
    private GameState state;

    /**
     * Turns that follow a state.
     *
     * @param arrival what else happens once the player is somewhere
     */
    public TurnRunner(Story story, StoryQuest quest, GameState state, Function<GameState, ActionResult> arrival) {
        this.story = story;
        this.quest = quest;
        this.referee = new Referee(story, quest);
        this.state = state;
        this.arrival = arrival;
    }

    public ActionResult effect() {
        return new ActionResult(state, lines);
    }

    /** Where the player was after each turn. */
    List<String> places() {
        return places;
    }

    private Scene scene() {
        return new Scene(story, state);
    }

    public void carryOut(ParseResult reading) {
        if (reading instanceof ParseResult.Plain plain) {
            take(new ActionRules(scene()).plain(plain.action()));
        } else if (reading instanceof ParseResult.Towards towards) {
            ActionRules rules = new ActionRules(scene());
            take(towards.action() == Action.FACE ? rules.face(towards.direction()) : rules.go(towards.direction()));
        } else if (reading instanceof ParseResult.To to) {
            journey(to);
        } else if (reading instanceof ParseResult.On on && walkOver(on)) {
            for (int i = 0; i < on.objects().size() && state.outcome() == Outcome.PLAYING; i++) {
                apply(act(on, on.objects().get(i)));
                end(i == on.objects().size() - 1);
            }
        }
    }

    private ActionResult act(ParseResult.On on, StoryObject object) {
        ActionRules rules = new ActionRules(scene());
        if (!on.action().isSpeech()) {
            return rules.on(on.action(), object, on.with());
        }
        WayAdvice advice = new WayAdvice(scene(), quest);
        return rules.outOfReach(on.action(), object, null)
                .orElseGet(() -> new ActionResult(
                        state,
                        on.action() == Action.TALK ? advice.talk(object) : List.of(advice.ask(object, on.place()))));
    }

    /** Going to a room costs a turn a step, and stops where a step fails or the game ends. */
    private void journey(ParseResult.To to) {
        Optional<WaySearch.Way> way = WaySearch.ofPlayer(scene()).to(to.place());
        List<Direction> moves = way.map(WaySearch.Way::moves).orElse(List.of());
        if (moves.isEmpty() || to.action() == Action.DIRECTIONS) {
            take(new ActionResult(state, new WayAdvice(scene(), quest).directions(way, to.place())));
            return;
        }
        for (Direction move : moves) {
            String from = state.place();
            if (!places.isEmpty()) {
                lines.add("");
            }
            take(new ActionRules(scene()).go(move));
            if (state.outcome() != Outcome.PLAYING || state.place().equals(from)) {
                return;
            }
        }
    }

    /** Walks, a turn a step, to what is to be acted on, if the plan says to. Whether the action should go ahead. */
    private boolean walkOver(ParseResult.On on) {
        Thing far = story.narrationSettings().walksOver() && on.objects().size() == 1
                ? distant(on, on.objects().get(0))
                : null;
        String home = far == null ? null : far.home();
        Optional<WaySearch.Way> way = Optional.ofNullable(home)
                .flatMap(place -> WaySearch.withinRoom(scene()).to(new GoalTarget(place, GoalTarget.Extent.PLACE, "")));
        if (far == null || way.isEmpty()) {
            return true;
        }
        lines.add(scene().naming().say("first-walking", far));
        for (Direction move : way.get().moves()) {
            Scene scene = scene();
            Place.Exit exit = scene.place().exit(move).orElseThrow();
            if (!scene.isPassable(state.place(), exit)) {
                take(new ActionRules(scene).go(move));
                return false;
            }
            state = new ActionRules(scene).through(exit);
            end(false);
            if (state.outcome() != Outcome.PLAYING) {
                return false;
            }
        }
        return true;
    }

    private @Nullable Thing distant(ParseResult.On on, StoryObject object) {
        Scene scene = scene();
        boolean putting = on.action() == Action.PUT_IN || on.action() == Action.PUT_ON;
        StoryObject sought = putting
                ? (scene.world().carries(object) ? on.with() : null)
                : on.with() != null && !scene.world().carries(on.with()) ? null : object;
        boolean pointless = on.action() == Action.DROP || on.action() == Action.REMOVE;
        return !pointless
                        && sought instanceof Thing thing
                        && ActionRules.needsReach(on.action(), thing)
                        && scene.isFar(thing)
                ? thing
                : null;
    }

    private void apply(ActionResult effect) {
        state = effect.state();
        lines.addAll(effect.lines());
    }

    private void take(ActionResult effect) {
        apply(effect);
        end(true);
    }

    private void end(boolean tellTime) {
        apply(arrival.apply(state));
        apply(referee.endTurn(state));
        places.add(state.place());
        if (state.outcome() != Outcome.PLAYING) {
            lines.addAll(List.of("", referee.closing(state)));
        } else if (tellTime && quest.turnLimit() > 0) {
            lines.add(referee.clock(state));
        }
    }
}
