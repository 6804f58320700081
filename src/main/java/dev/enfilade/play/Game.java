package dev.enfilade.play;

import dev.enfilade.locations.Subscriptions;
import dev.enfilade.plan.Direction;
import dev.enfilade.story.Action;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Place;
import dev.enfilade.story.Prop;
import dev.enfilade.story.Story;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One playing of a story. Every command that is understood takes a turn, whether or not it succeeds. */
public final class Game {
    private static final int MOST_UNDONE = 1000;
    private static final int MOST_CARRIED_OVER = 8;

    /** What the parser remembers between commands. */
    private record Memory(Pronouns pronouns, @Nullable Command last, Reading.@Nullable Halt asked) {
        static final Memory NONE = new Memory(Pronouns.NONE, null, null);
    }

    /** All that undo puts back. */
    private record Moment(State state, Memory memory) {}

    private final Story story;
    private final Mission mission;
    private final Subscriptions<Game> subscriptions = new Subscriptions<>();
    private final List<String> news = new ArrayList<>();
    private final List<String> lastPlaces = new ArrayList<>();
    private final Deque<Moment> earlier = new ArrayDeque<>();
    private Shelf shelf = new Shelf.InMemory();
    private State state;
    private Memory memory = Memory.NONE;
    private boolean quit;
    private Set<Action> withheld = Set.of();

    public Game(Story story, Mission mission) {
        this.story = story;
        this.mission = mission;
        this.state = State.atStartOf(mission, story);
        subscriptions.onEnter(Subscriptions.ANY, (game, location) -> greet(location));
    }

    /** Keeps saved games somewhere that outlasts this one. */
    public void saveOn(Shelf lasting) {
        shelf = lasting;
    }

    /** Refuses some commands from now on, as a study may. */
    public void withhold(Set<Action> actions) {
        withheld = Set.copyOf(actions);
    }

    private void greet(String location) {
        for (Place.Within within : story.place(state.place()).location().lineage()) {
            if (within.id().equals(location)
                    && !within.firstEntry().isEmpty()
                    && !state.entered().contains(location)) {
                state = state.entering(location);
                news.add(within.firstEntry());
            }
        }
    }

    /** Tells the subscribers where the player is, and gives what they have to add. */
    private Effect arrive(State now) {
        state = now;
        news.clear();
        Place.Within within = story.place(state.place()).location();
        Place.Within room = within.room();
        subscriptions.move(this, room == null ? List.of(within.id()) : List.of(within.id(), room.id()));
        return new Effect(state, List.copyOf(news));
    }

    private String withNews(String text) {
        return String.join("\n", arrive(state).after(text).lines());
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

    /** Whether the last line asked to stop playing. */
    public boolean hasQuit() {
        return quit;
    }

    /** Where the player was after each of the turns that the last line took. */
    public List<String> lastPlaces() {
        return List.copyOf(lastPlaces);
    }

    /** Begins again, and gives the opening text. */
    public String start() {
        state = State.atStartOf(mission, story);
        memory = Memory.NONE;
        earlier.clear();
        lastPlaces.clear();
        subscriptions.move(this, List.of());
        return withNews(Stream.of(story.imprint().opening().strip(), mission.brief(story.wording()), look())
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
        quit = false;
        if (line.strip().equalsIgnoreCase(story.grammar().command(Action.UNDO, ""))) {
            return withheld.contains(Action.UNDO) ? story.wording().say("withheld") : undo();
        }
        if (state.outcome() != Outcome.PLAYING) {
            return Stream.of(Action.RESTART, Action.RESTORE, Action.QUIT)
                    .filter(action ->
                            line.strip().equalsIgnoreCase(story.grammar().command(action, "")))
                    .findFirst()
                    .flatMap(this::aside)
                    .orElseGet(() -> story.wording().say("quest.over"));
        }
        if (line.isBlank()) {
            return story.wording().say("parser.empty");
        }
        // As in Inform, undo takes back the last line typed, whether or not it did anything.
        earlier.push(new Moment(state, memory));
        if (earlier.size() > MOST_UNDONE) {
            earlier.removeLast();
        }
        List<String> replies = new ArrayList<>(1);
        for (Command command : Command.in(line, story.grammar())) {
            Reading reading = read(command);
            replies.add(carryOut(reading));
            if (reading instanceof Reading.Halt || state.outcome() != Outcome.PLAYING || quit || earlier.isEmpty()) {
                break;
            }
        }
        return replies.size() == 1 ? replies.get(0) : String.join("\n\n", replies);
    }

    private Reading read(Command command) {
        Parser parser = new Parser(scene(), memory.pronouns);
        Parser.Read read = parser.read(command, memory.asked);
        Command last = memory.last;
        if (read.reading() instanceof Reading.Plain plain && plain.action() == Action.AGAIN) {
            read = last == null
                    ? new Parser.Read(
                            Command.of(List.of()),
                            new Reading.Refusal(story.wording().say("again.nothing")))
                    : parser.read(last, null);
        }
        Reading reading = read.reading() instanceof Reading.Plain plain && plain.action() == Action.UNDO
                ? new Reading.Refusal(story.wording().say("undo.alone"))
                : read.reading();
        Pronouns pronouns = memory.pronouns;
        for (Prop prop : reading instanceof Reading.On on ? on.props() : List.<Prop>of()) {
            pronouns = pronouns.noting(prop);
        }
        memory = new Memory(
                pronouns,
                read.command().words().isEmpty() ? last : read.command(),
                reading instanceof Reading.Halt halt ? halt : null);
        return reading;
    }

    private String carryOut(Reading reading) {
        if (reading instanceof Reading.To to && withheld.contains(to.action())) {
            return story.wording().say("withheld");
        }
        if (reading instanceof Reading.Halt halt) {
            return halt.text();
        }
        Optional<String> aside = reading instanceof Reading.Plain plain ? aside(plain.action()) : Optional.empty();
        if (aside.isPresent()) {
            return aside.get();
        }
        Turns turns = new Turns(story, mission, state, this::arrive);
        Set<String> known = state.world().found();
        turns.carryOut(reading);
        state = turns.effect().state();
        if (state.world().found().size() == known.size() + 1) {
            state.world().found().stream()
                    .filter(id -> !known.contains(id))
                    .forEach(id -> memory = new Memory(memory.pronouns.noting(story.thing(id)), memory.last, null));
        }
        lastPlaces.addAll(turns.places());
        return String.join("\n", turns.effect().lines());
    }

    /** Carries out an action that takes no turn; empty for any other. */
    private Optional<String> aside(Action action) {
        if (withheld.contains(action)) {
            return Optional.of(story.wording().say("withheld"));
        }
        quit = action == Action.QUIT;
        return Optional.ofNullable(
                switch (action) {
                    case QUIT -> "";
                    case RESTART -> start();
                    case HELP -> story.wording().say("help");
                    case EXITS -> new Guidance(scene(), mission).exits();
                    case SCORE -> new Referee(story, mission).score(state);
                    case SAVE -> save();
                    case RESTORE -> restore();
                    default -> null;
                });
    }

    private String save() {
        try {
            shelf.put(Saved.of(state, mission));
            return story.wording().say("save.done");
        } catch (Shelf.UnusableException e) {
            return String.valueOf(e.getMessage());
        }
    }

    private String restore() {
        Optional<Saved> kept;
        try {
            kept = shelf.get();
        } catch (Shelf.UnusableException e) {
            return String.valueOf(e.getMessage());
        }
        if (kept.isEmpty()) {
            return story.wording().say("restore.nothing");
        }
        state = kept.get().in(story, mission);
        String moved = state.place().equals(kept.get().state().place())
                ? ""
                : " " + story.wording().say("restore.moved");
        memory = Memory.NONE;
        lastPlaces.clear();
        return withNews(story.wording().say("restore.done") + moved + "\n\n" + look());
    }

    private String undo() {
        if (earlier.isEmpty()) {
            return story.wording().say("undo.nothing");
        }
        Moment moment = earlier.pop();
        state = moment.state;
        memory = moment.memory;
        return withNews(scene().place().heading() + "\n" + story.wording().say("undo.done"));
    }

    /**
     * This game as it would go on in an edited story.
     *
     * @param samePlace for a place of this story, the one that stands for it in the other
     */
    public Game carriedOver(Story edited, Mission editedMission, Function<String, Optional<String>> samePlace) {
        UnaryOperator<State> carry = old -> old.carriedOver(story, mission, edited, editedMission, samePlace);
        UnaryOperator<Memory> unasked = old -> new Memory(old.pronouns, old.last, null);
        Game game = new Game(edited, editedMission);
        game.state = carry.apply(state);
        game.memory = unasked.apply(memory);
        game.shelf = shelf;
        earlier.stream()
                .limit(MOST_CARRIED_OVER)
                .forEach(moment ->
                        game.earlier.addLast(new Moment(carry.apply(moment.state), unasked.apply(moment.memory))));
        return game;
    }
}
