package dev.enfilade.game.engine;

import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Verb;
import dev.enfilade.game.language.VerbRow;
import dev.enfilade.game.story.Hint;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.plan.Direction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One playing of a story. Every command that is understood takes a turn, whether or not it succeeds. */
public final class Game {
    private static final int MOST_UNDONE = 1000;
    private static final int MOST_CARRIED_OVER = 8;

    /** What the parser remembers between commands. */
    private record Memory(Pronouns pronouns, @Nullable TypedCommand last, ParseResult.@Nullable Halt asked) {
        static final Memory NONE = new Memory(Pronouns.NONE, null, null);
    }

    /** All that undo puts back. */
    private record Moment(GameState state, Memory memory, int nudged) {}

    private final Story story;
    private final StoryQuest quest;

    private final List<String> lastPlaces = new ArrayList<>();
    private final Deque<Moment> earlier = new ArrayDeque<>();
    private SaveStore saveStore = new SaveStore.InMemory();
    private GameState state;
    private Memory memory = Memory.NONE;
    private Supplier<Optional<List<Hint>>> hints = () -> Optional.of(List.of());

    /** The index of the hint whose nudge was given last. */
    private int nudged = -1;

    private boolean quit;
    private Set<Action> withheld = Set.of();

    public Game(Story story, StoryQuest quest) {
        this.story = story;
        this.quest = quest;
        this.state = GameState.atStartOf(quest, story);
    }

    /** Keeps saved games somewhere that outlasts this one. */
    public void saveOn(SaveStore lasting) {
        saveStore = lasting;
    }

    /** Says where the hints come from. They are asked for only when the player asks. */
    public void hintWith(Supplier<List<Hint>> source) {
        hints = () -> Optional.of(source.get());
    }

    /** The same, for a source that gives nothing until it has worked them out. */
    public void hintWhenReady(Supplier<Optional<List<Hint>>> source) {
        hints = source;
    }

    /** Refuses some commands from now on, as a study may. */
    public void withhold(Set<Action> actions) {
        withheld = Set.copyOf(actions);
    }

    /** Notes where the player is, and gives the first-entry texts that are due there, the room's first. They wait for light. */
    private ActionResult arrive(GameState now) {
        state = now;
        Place place = story.place(state.place());
        if (story.narrationSettings().isStory() && !state.visited().contains(place.visitKey())) {
            state = state.withVisited(state.visited().plus(place.visitKey()));
        }
        List<String> news = new ArrayList<>(0);
        for (Place.Within within : List.of(place.location().whole(), place.location())) {
            if (!within.firstEntry().isEmpty() && !state.entered().contains(within.id()) && scene().isLight()) {
                state = state.entering(within.id());
                news.add(within.firstEntry());
            }
        }
        return new ActionResult(state, news);
    }

    private String withNews(String text) {
        return String.join("\n", arrive(state).after(text).lines());
    }

    /** What a player who stands in a place at the start of a story is told. */
    public static String describe(Story story, String place, Direction facing) {
        return String.join(
                "\n", PlaceDescription.of(new Scene(story, GameState.at(place).facing(facing))));
    }

    public Scene scene() {
        return new Scene(story, state);
    }

    public StoryQuest quest() {
        return quest;
    }

    public GameState state() {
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
        state = GameState.atStartOf(quest, story);
        memory = Memory.NONE;
        nudged = -1;
        earlier.clear();
        lastPlaces.clear();

        return withNews(Stream.of(story.metadata().opening().strip(), quest.brief(story.wording()), look())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n")));
    }

    /** The description of where the player is. It takes no turn. */
    public String look() {
        return String.join("\n", PlaceDescription.of(scene()));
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
        earlier.push(new Moment(state, memory, nudged));
        if (earlier.size() > MOST_UNDONE) {
            earlier.removeLast();
        }
        List<String> replies = new ArrayList<>(1);
        for (TypedCommand command : TypedCommand.in(line, story.grammar())) {
            ParseResult reading = read(command);
            replies.add(carryOut(reading));
            if (reading instanceof ParseResult.Halt
                    || state.outcome() != Outcome.PLAYING
                    || quit
                    || earlier.isEmpty()) {
                break;
            }
        }
        return replies.size() == 1 ? replies.get(0) : String.join("\n\n", replies);
    }

    private ParseResult read(TypedCommand command) {
        Parser parser = new Parser(scene(), memory.pronouns);
        Parser.Read read = parser.read(command, memory.asked);
        TypedCommand last = memory.last;
        if (read.reading() instanceof ParseResult.Plain plain && plain.verb() == Action.AGAIN) {
            read = last == null
                    ? new Parser.Read(
                            TypedCommand.of(List.of()),
                            new ParseResult.Refusal(story.wording().say("again.nothing")))
                    : parser.read(last, null);
        }
        ParseResult reading = read.reading() instanceof ParseResult.Plain plain && plain.verb() == Action.UNDO
                ? new ParseResult.Refusal(story.wording().say("undo.alone"))
                : read.reading();
        Pronouns pronouns = memory.pronouns;
        for (StoryObject object : reading instanceof ParseResult.On on ? on.objects() : List.<StoryObject>of()) {
            pronouns = pronouns.noting(object);
        }
        memory = new Memory(
                pronouns,
                read.command().words().isEmpty() ? last : read.command(),
                reading instanceof ParseResult.Halt halt ? halt : null);
        return reading;
    }

    private String carryOut(ParseResult reading) {
        if (reading instanceof ParseResult.To to && withheld.contains(to.verb())) {
            return story.wording().say("withheld");
        }
        if (reading instanceof ParseResult.Halt halt) {
            return halt.text();
        }
        Optional<String> aside = reading instanceof ParseResult.Plain plain ? aside(plain.verb()) : Optional.empty();
        if (aside.isPresent()) {
            return aside.get();
        }
        TurnRunner turns = new TurnRunner(story, quest, state, this::arrive);

        turns.carryOut(reading);
        state = turns.effect().state();
        turns.find().ifPresent(thing -> memory = new Memory(memory.pronouns.noting(thing), memory.last, null));
        lastPlaces.addAll(turns.places());
        return String.join("\n", turns.effect().lines());
    }

    /** Carries out an action that takes no turn; empty for any other. */
    private Optional<String> aside(Verb verb) {
        if (!(verb instanceof Action action)) {
            return verb.takesRules()
                    ? Optional.empty()
                    : Optional.of(story.wording().say(((VerbRow) verb).replyKey(false)));
        }
        if (withheld.contains(action)) {
            return Optional.of(story.wording().say("withheld"));
        }
        quit = action == Action.QUIT;
        return Optional.ofNullable(
                switch (action) {
                    case QUIT -> "";
                    case RESTART -> start();
                    case HELP ->
                        story.wording().say("help")
                                + (scene().windows().isEmpty()
                                        ? ""
                                        : "\n" + story.wording().say("help.windows"));
                    case EXITS -> new ExitDescription(scene()).steps();
                    case HINT -> hint();
                    case SCORE -> new Referee(story, quest).score(state);
                    case SAVE -> save();
                    case RESTORE -> restore();
                    default -> null;
                });
    }

    /** Nudges towards the first step that is not done, and gives the answer if that was the last nudge too. */
    public String hint() {
        List<Hint> all = hints.get().orElse(null);
        if (all == null) {
            return story.wording().say("hint.pending");
        }
        RuleLogic logic = new RuleLogic(story);
        int next = IntStream.range(0, all.size())
                .filter(i -> !logic.isDone(all.get(i), state))
                .findFirst()
                .orElse(-1);
        boolean again = next == nudged;
        nudged = next;
        if (next < 0) {
            return story.wording().say("hint.none");
        }
        if (all.get(next).needs().stream()
                .anyMatch(thing ->
                        WorldState.NOWHERE.equals(state.world().placed().get(thing)))) {
            return story.wording().say("hint.gone");
        }
        return again
                ? all.get(next).answer()
                : all.get(next).nudge() + "\n" + story.wording().say("hint.more");
    }

    private String save() {
        try {
            saveStore.put(SavedGame.of(state, quest));
            return story.wording().say("save.done");
        } catch (SaveStore.UnusableException e) {
            return String.valueOf(e.getMessage());
        }
    }

    private String restore() {
        Optional<SavedGame> kept;
        try {
            kept = saveStore.get();
        } catch (SaveStore.UnusableException e) {
            return String.valueOf(e.getMessage());
        }
        if (kept.isEmpty()) {
            return story.wording().say("restore.nothing");
        }
        state = kept.get().in(story, quest);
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
        nudged = moment.nudged;
        return withNews(
                (scene().isLight() ? scene().place().heading() : story.wording().say("dark.heading")) + "\n"
                        + story.wording().say("undo.done"));
    }

    /**
     * This game as it would go on in an edited story.
     *
     * @param samePlace for a place of this story, the one that stands for it in the other
     */
    public Game carriedOver(Story edited, StoryQuest editedQuest, Function<String, Optional<String>> samePlace) {
        UnaryOperator<GameState> carry = old -> old.carriedOver(story, quest, edited, editedQuest, samePlace);
        UnaryOperator<Memory> unasked = old -> new Memory(old.pronouns, old.last, null);
        Game game = new Game(edited, editedQuest);
        game.state = carry.apply(state);
        game.memory = unasked.apply(memory);
        game.saveStore = saveStore;
        earlier.stream()
                .limit(MOST_CARRIED_OVER)
                .forEach(moment ->
                        game.earlier.addLast(new Moment(carry.apply(moment.state), unasked.apply(moment.memory), -1)));
        return game;
    }
}
