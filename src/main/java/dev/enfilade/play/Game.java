package dev.enfilade.play;

import dev.enfilade.locations.Subscriptions;
import dev.enfilade.plan.Direction;
import dev.enfilade.story.Action;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Place;
import dev.enfilade.story.Story;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One playing of a story. Every command that is understood takes a turn, whether or not it succeeds. */
public final class Game {
    private final Story story;
    private final Mission mission;
    private final Subscriptions<Game> subscriptions = new Subscriptions<>();
    private final List<String> news = new ArrayList<>();
    private State state;
    private Reading.@Nullable Question asked;
    private boolean quit;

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
        subscriptions.move(
                this,
                story.place(state.place()).location().lineage().stream()
                        .map(Place.Within::id)
                        .toList());
        return news.isEmpty() ? text : text + "\n" + String.join("\n", news);
    }

    /** What a player who stands in a place at the start of a story is told. */
    public static String describe(Story story, String place, Direction facing) {
        return String.join(
                "\n",
                Description.of(new Scene(story, State.atStartOf(new Mission("", "", "", place, facing, null, 0)))));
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

    /** Begins again, and gives the opening text. */
    public String start() {
        state = State.atStartOf(mission);
        asked = null;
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
        return withNews(opening.isEmpty() ? look() : String.join(" ", opening) + "\n\n" + look());
    }

    /** The description of where the player is. It takes no turn. */
    public String look() {
        return String.join("\n", Description.of(scene()));
    }

    /** Carries out a line of input, and gives the reply. */
    public String play(String line) {
        Reading reading = new Parser(scene()).read(line, asked);
        asked = null;
        quit = reading.equals(new Reading.Plain(Action.QUIT));
        if (quit) {
            return "";
        }
        if (reading.equals(new Reading.Plain(Action.RESTART))) {
            return start();
        }
        if (reading.equals(new Reading.Plain(Action.HELP))) {
            return say("help");
        }
        if (state.outcome() != Outcome.PLAYING) {
            return say("quest.over");
        }
        Rules rules = new Rules(scene());
        if (reading instanceof Reading.Plain plain) {
            return endTurn(rules.plain(plain.action()));
        }
        if (reading instanceof Reading.Move move) {
            return endTurn(rules.go(move.direction()));
        }
        if (reading instanceof Reading.On on) {
            return endTurn(rules.on(on.action(), on.prop()));
        }
        if (reading instanceof Reading.Question question) {
            asked = question;
            return question.text();
        }
        return ((Reading.Refusal) reading).text();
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
        return game;
    }

    private String endTurn(Rules.Effect effect) {
        Mission.Goal goal = mission.goal();
        boolean won = goal != null && goal.isMetAt(story.place(effect.state().place()));
        boolean lost = mission.turnLimit() > 0 && effect.state().turn() + 1 >= mission.turnLimit();
        state = effect.state().afterTurn(won ? Outcome.WON : lost ? Outcome.LOST : Outcome.PLAYING);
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
