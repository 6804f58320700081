package dev.enfilade.play;

import dev.enfilade.locations.Subscriptions;
import dev.enfilade.plan.Direction;
import dev.enfilade.story.Action;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Place;
import dev.enfilade.story.Story;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One playing of a story. Every command that is understood takes a turn, whether or not it succeeds. */
public final class Game {
    private static final int MOST_UNDONE = 1000;
    private static final int MOST_CARRIED_OVER = 8;

    /** All that undo puts back. */
    private record Moment(State state, Pronouns pronouns, String lastLine) {}

    private final Story story;
    private final Mission mission;
    private final Subscriptions<Game> subscriptions = new Subscriptions<>();
    private final List<String> news = new ArrayList<>();
    private State state;
    private Reading.@Nullable Question asked;
    private boolean quit;
    private final List<String> lastPlaces = new ArrayList<>();
    private Pronouns pronouns = Pronouns.NONE;
    private String lastLine = "";
    private final Deque<Moment> earlier = new ArrayDeque<>();

    public Game(Story story, Mission mission) {
        this.story = story;
        this.mission = mission;
        this.state = State.atStartOf(mission);
        subscriptions.onEnter(Subscriptions.ANY, (game, location) -> greet(location));
    }

    private void greet(String location) {
        String text = story.place(state.place()).location().lineage().stream()
                .filter(within -> within.id().equals(location))
                .map(Place.Within::firstEntry)
                .findFirst()
                .orElse("");
        if (!text.isEmpty() && !state.entered().contains(location)) {
            state = state.entering(location);
            news.add(text);
        }
    }

    /** Tells the subscribers where the player is, and gives some text with what they have to add to it. */
    private String withNews(String text) {
        news.clear();
        Place.Within within = story.place(state.place()).location();
        Place.Within room = within.room();
        subscriptions.move(this, room == null ? List.of(within.id()) : List.of(within.id(), room.id()));
        return news.isEmpty() ? text : text + "\n" + String.join("\n", news);
    }

    /** What a player who stands in a place at the start of a story is told. */
    public static String describe(Story story, String place, Direction facing) {
        return String.join("\n", Description.of(new Scene(story, State.at(place).facing(facing))));
    }

    public Scene scene() {
        return new Scene(story, state);
    }

    public Mission mission() {
        return mission;
    }

    public State state() {
        return state;
    }

    /** Whether the last command asked to stop playing. */
    public boolean hasQuit() {
        return quit;
    }

    /** Where the player was after each of the turns that the last command took. */
    public List<String> lastPlaces() {
        return List.copyOf(lastPlaces);
    }

    /** Begins again, and gives the opening text. */
    public String start() {
        state = State.atStartOf(mission);
        asked = null;
        pronouns = Pronouns.NONE;
        lastLine = "";
        earlier.clear();
        subscriptions.move(this, List.of());
        List<String> opening = new ArrayList<>();
        if (!mission.briefing().isEmpty()) {
            opening.add(mission.briefing());
        }
        if (mission.goal() != null) {
            opening.add(say("quest.goal"));
        }
        if (mission.turnLimit() > 0) {
            opening.add(say(mission.turnLimit() == 1 ? "quest.limit.one" : "quest.limit"));
        }
        return withNews(Stream.of(story.imprint().opening().strip(), String.join(" ", opening), look())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n")));
    }

    /** The description of where the player is. It takes no turn. */
    public String look() {
        return String.join("\n", Description.of(scene()));
    }

    /** Carries out a line of input, and gives the reply. */
    public String play(String line) {
        lastPlaces.clear();
        Reading.Question question = asked;
        Reading reading = new Parser(scene(), pronouns).read(line, question);
        asked = null;
        quit = is(reading, Action.QUIT);
        if (quit || is(reading, Action.RESTART)) {
            return quit ? "" : start();
        }
        if (is(reading, Action.UNDO)) {
            return undo();
        }
        if (!line.isBlank()) {
            // As in Inform, undo takes back the last line typed, whether or not it did anything.
            earlier.push(new Moment(state, pronouns, lastLine));
            if (earlier.size() > MOST_UNDONE) {
                earlier.removeLast();
            }
        }
        if (is(reading, Action.AGAIN)) {
            return lastLine.isEmpty()
                    ? say("again.nothing")
                    : carryOut(new Parser(scene(), pronouns).read(lastLine, null));
        }
        if (!line.isBlank()) {
            lastLine = question != null && reading instanceof Reading.On on
                    ? story.grammar().command(on.action(), scene().distinctName(on.prop()))
                    : line;
        }
        return carryOut(reading);
    }

    private static boolean is(Reading reading, Action action) {
        return reading instanceof Reading.Plain plain && plain.action() == action;
    }

    private String undo() {
        if (state.turn() == 0 || earlier.isEmpty()) {
            return say("undo.nothing");
        }
        Moment moment = earlier.pop();
        state = moment.state;
        pronouns = moment.pronouns;
        lastLine = moment.lastLine;
        return withNews(scene().place().heading() + "\n" + say("undo.done"));
    }

    private String carryOut(Reading reading) {
        if (is(reading, Action.HELP)) {
            return say("help");
        }
        if (state.outcome() != Outcome.PLAYING) {
            return say("quest.over");
        }
        Rules rules = new Rules(scene());
        if (is(reading, Action.EXITS)) {
            return ways(
                    "exits.some",
                    "list.or",
                    scene().exits().stream().map(Place.Exit::direction).toList(),
                    "",
                    "exits.none");
        } else if (reading instanceof Reading.Plain plain) {
            return endTurn(rules.plain(plain.action()));
        } else if (reading instanceof Reading.Towards towards) {
            return endTurn(
                    towards.action() == Action.FACE ? rules.face(towards.direction()) : rules.go(towards.direction()));
        } else if (reading instanceof Reading.On on) {
            pronouns = pronouns.noting(on.prop());
            return endTurn(rules.on(on.action(), on.prop(), on.with()));
        } else if (reading instanceof Reading.To to) {
            return journey(to);
        } else if (reading instanceof Reading.Question question) {
            asked = question;
            return question.text();
        }
        return ((Reading.Refusal) reading).text();
    }

    /** Going to a room costs a turn a step, and stops if the game ends on the way. */
    private String journey(Reading.To to) {
        Journey.Leg way = Journey.to(to.room(), scene()).orElse(null);
        if (way == null || way.moves().isEmpty() || to.action() == Action.DIRECTIONS) {
            return endTurn(new Rules.Effect(
                    state,
                    List.of(
                            way == null
                                    ? say("go-to.unknown")
                                    : ways(
                                            "directions",
                                            "list.and",
                                            way.moves(),
                                            story.place(way.place()).roomName(),
                                            "go-to.already"))));
        }
        List<String> steps = new ArrayList<>();
        for (Direction move : way.moves()) {
            if (state.outcome() == Outcome.PLAYING) {
                steps.add(endTurn(new Rules(scene()).go(move)));
            }
        }
        return String.join("\n\n", steps);
    }

    private String ways(String key, String conjunction, List<Direction> ways, String room, String ifNone) {
        return ways.isEmpty()
                ? say(ifNone)
                : story.wording()
                        .say(
                                key,
                                Map.of(
                                        "room",
                                        room,
                                        "list",
                                        story.wording()
                                                .list(
                                                        ways.stream()
                                                                .map(Direction::word)
                                                                .toList(),
                                                        conjunction)));
    }

    /**
     * This game as it would go on in an edited story.
     *
     * @param samePlace for a place of this story, the one that stands for it in the other
     */
    public Game carriedOver(Story edited, Mission editedMission, Function<String, Optional<String>> samePlace) {
        Game game = new Game(edited, editedMission);
        game.state = state.carriedOver(
                story, edited, samePlace.apply(state.place()).orElse(editedMission.start()), samePlace);
        game.pronouns = pronouns;
        game.lastLine = lastLine;
        earlier.stream()
                .limit(MOST_CARRIED_OVER)
                .forEach(moment -> game.earlier.addLast(new Moment(
                        moment.state.carriedOver(
                                story,
                                edited,
                                samePlace.apply(moment.state.place()).orElse(editedMission.start()),
                                samePlace),
                        moment.pronouns,
                        moment.lastLine)));
        return game;
    }

    private String endTurn(Rules.Effect effect) {
        Mission.Goal goal = mission.goal();
        boolean won = goal != null && goal.isMetAt(story.place(effect.state().place()));
        boolean lost = mission.turnLimit() > 0 && effect.state().turn() + 1 >= mission.turnLimit();
        state = effect.state().afterTurn(won ? Outcome.WON : lost ? Outcome.LOST : Outcome.PLAYING);
        lastPlaces.add(state.place());
        String text = withNews(String.join("\n", effect.lines()));
        if (won || lost) {
            return text + "\n" + say(won ? "quest.reached" : "quest.too-late") + "\n\n*** "
                    + say(won ? "quest.won" : "quest.lost") + " ***";
        }
        return mission.turnLimit() > 0
                ? text + "\n" + say(state.turn() == 1 ? "quest.clock.one" : "quest.clock")
                : text;
    }

    private String say(String key) {
        Mission.Goal goal = mission.goal();
        return story.wording()
                .say(
                        key,
                        Map.of(
                                "goal",
                                goal == null ? "" : goal.name(),
                                "turn",
                                String.valueOf(state.turn()),
                                "limit",
                                String.valueOf(mission.turnLimit())));
    }
}
