package dev.enfilade.game.engine;

import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Verb;
import dev.enfilade.game.language.VerbRow;
import dev.enfilade.game.story.GoalTarget;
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
    private final RuleRunner turn;
    private final ActionRunner actions;
    private final List<String> places = new ArrayList<>(1);

    /**
     * Turns that follow a state.
     *
     * @param arrival what else happens once the player is somewhere; absent if nobody reads the text
     */
    public TurnRunner(
            Story story, StoryQuest quest, GameState state, @Nullable Function<GameState, ActionResult> arrival) {
        this.story = story;
        this.quest = quest;
        this.referee = new Referee(story, quest);
        this.turn = new RuleRunner(story, quest, state, arrival);
        this.actions = new ActionRunner(story, quest, turn);
    }

    /** The state after one whole turn in which the player tries to go some way. It describes no place, and so is quick. */
    public static GameState after(Direction move, Story story, StoryQuest quest, GameState state) {
        TurnRunner runner = new TurnRunner(story, quest, state, null);
        runner.actions.go(move, false);
        return runner.endQuietly();
    }

    /** The same for a deed, whose objects must be in the scene's scope. The player walks over to nothing. */
    public static GameState after(Deed deed, Story story, StoryQuest quest, GameState state) {
        TurnRunner runner = new TurnRunner(story, quest, state, null);
        runner.actions.perform(deed);
        return runner.endQuietly();
    }

    private GameState endQuietly() {
        turn.settle();
        return referee.endTurn(turn.state()).state();
    }

    public ActionResult effect() {
        return new ActionResult(turn.state(), turn.lines());
    }

    /** The thing that a search has turned up, if it turned up just one. */
    Optional<Thing> find() {
        return turn.find();
    }

    /** Where the player was after each turn. */
    List<String> places() {
        return places;
    }

    public void carryOut(ParseResult reading) {
        if (reading instanceof ParseResult.Plain plain) {
            actions.perform(new Deed(plain.verb(), null, null));
            end(true);
        } else if (reading instanceof ParseResult.Towards towards) {
            if (towards.verb() == Action.FACE) {
                actions.face(towards.direction());
            } else if (towards.verb() == Action.LOOK_TOWARDS) {
                actions.lookTowards(towards.direction());
            } else {
                actions.go(towards.direction(), true);
            }
            end(true);
        } else if (reading instanceof ParseResult.To to) {
            journey(to);
        } else if (reading instanceof ParseResult.On on && walkOver(on)) {
            for (int i = 0; i < on.objects().size() && turn.isPlaying(); i++) {
                act(new Deed(on.verb(), on.objects().get(i), on.with(), on.place()));
                end(i == on.objects().size() - 1);
            }
        }
    }

    /** Turns may have passed since the command was read, and rules may have taken its objects away. */
    private void act(Deed deed) {
        List<StoryObject> named = deed.objects();
        if (places.isEmpty() || turn.scene().scope().containsAll(named)) {
            actions.perform(deed);
        } else {
            turn.say(story.wording().say("parser.unseen"));
        }
    }

    /** Going to a room costs a turn a step, and stops where a step fails, a rule moves the player or the game ends. A story describes only where it stops. */
    private void journey(ParseResult.To to) {
        Optional<WaySearch.Way> way =
                WaySearch.ofPlayer(turn.scene()).throughKnownPlaces().to(to.place());
        List<Direction> moves = way.map(WaySearch.Way::moves).orElse(List.of());
        if (moves.isEmpty() || to.verb() == Action.DIRECTIONS) {
            turn.say(new WayAdvice(turn.scene(), quest).directions(way, to.place()));
            end(true);
            return;
        }
        boolean brief = story.narrationSettings().isStory();
        for (int i = 0; i < moves.size(); i++) {
            if (i > 0 && !brief) {
                turn.say("");
            }
            String from = turn.state().place();
            String next = beyond(moves.get(i));
            boolean hushed = brief && i < moves.size() - 1;
            actions.go(moves.get(i), !hushed);
            boolean there = isAt(next);
            if (brief && i > 0 && isAt(from)) {
                turn.describeSoon();
            } else if (there && hushed) {
                turn.arrive();
            }
            end(!there || !hushed);
            if (!there || !isAt(next)) {
                return;
            }
        }
    }

    private String beyond(Direction move) {
        return turn.scene().place().exit(move).orElseThrow().to();
    }

    private boolean isAt(String place) {
        return turn.isPlaying() && turn.state().place().equals(place);
    }

    /** Walks, a turn a step, to what is to be acted on, if the plan says to. Whether the action should go ahead. */
    private boolean walkOver(ParseResult.On on) {
        Thing far =
                story.narrationSettings().reachesAcrossRooms() && on.objects().size() == 1
                        ? distant(on, on.objects().get(0))
                        : null;
        String home = far == null ? null : far.home();
        Optional<WaySearch.Way> way = Optional.ofNullable(home)
                .flatMap(place ->
                        WaySearch.withinRoom(turn.scene()).to(new GoalTarget(place, GoalTarget.Extent.PLACE, "")));
        if (far == null || way.isEmpty()) {
            return true;
        }
        turn.say(turn.scene().naming().say("first-walking", far));
        for (Direction move : way.get().moves()) {
            String next = beyond(move);
            actions.go(move, false);
            if (!isAt(next)) {
                end(true);
                return false;
            }
            turn.arrive();
            end(false);
            if (!isAt(next)) {
                return turn.isPlaying();
            }
        }
        return true;
    }

    private @Nullable Thing distant(ParseResult.On on, StoryObject object) {
        Scene scene = turn.scene();
        Verb verb = on.verb();
        boolean brings =
                verb == Action.PUT_IN || verb == Action.PUT_ON || (verb instanceof VerbRow row && row.needsHolding());
        StoryObject sought = brings
                ? (scene.world().carries(object) ? on.with() : null)
                : on.with() != null && !scene.world().carries(on.with()) ? null : object;
        boolean pointless = verb == Action.DROP || verb == Action.REMOVE;
        return !pointless && sought instanceof Thing thing && ActionRules.needsReach(verb, thing) && scene.isFar(thing)
                ? thing
                : null;
    }

    private void end(boolean tellTime) {
        turn.settle();
        if (turn.isPlaying()) {
            turn.arrive();
        }
        turn.apply(referee.endTurn(turn.state()));
        places.add(turn.state().place());
        if (!turn.isPlaying()) {
            turn.say("");
            turn.say(referee.closing(turn.state(), turn.ending()));
        } else if (tellTime && quest.turnLimit() > 0) {
            turn.say(referee.clock(turn.state()));
        }
    }
}
