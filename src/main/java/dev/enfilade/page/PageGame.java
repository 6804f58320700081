package dev.enfilade.page;

import dev.enfilade.formats.reports.StudyTable;
import dev.enfilade.game.engine.Completion;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.engine.GameState;
import dev.enfilade.game.engine.Outcome;
import dev.enfilade.game.engine.Scene;
import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Verb;
import dev.enfilade.game.story.Story;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.jso.JSExport;

/** The game as a page's script sees it. Only texts, numbers and arrays pass between the two. */
public final class PageGame {
    private final Game game;
    private final Story story;
    private final List<Action> withheld;
    private final TapMenu menu = new TapMenu();
    private StudyTable studyTable = new StudyTable("");

    private PageGame(PublishedStory published) {
        game = published.newGame();
        story = game.scene().story();
        withheld = published.withheld();
    }

    /** A game of a {@linkplain StoryPacker packed} story. */
    @JSExport
    public static PageGame open(String[] texts, int[] numbers) {
        return new PageGame(StoryUnpacker.unpack(texts, numbers));
    }

    @JSExport
    public String start() {
        return told(game.start());
    }

    @JSExport
    public String play(String line) {
        return told(game.play(line));
    }

    private String told(String reply) {
        menu.noteTold(reply, game.scene());
        return reply;
    }

    @JSExport
    public boolean hasQuit() {
        return game.hasQuit();
    }

    @JSExport
    public boolean isOver() {
        return game.state().outcome() != Outcome.PLAYING;
    }

    /** The id of the player's place. */
    @JSExport
    public String place() {
        return game.state().place();
    }

    /** The direction that the player faces; empty in a story, which has no facing. */
    @JSExport
    public String facing() {
        return story.narrationSettings().isStory() ? "" : game.state().facing().word();
    }

    /** The command for an action that takes no object, by its keyword; empty if it is withheld. */
    @JSExport
    public String command(String keyword) {
        Verb verb = story.grammar().verb(keyword).orElseThrow();
        return withheld.contains(verb) ? "" : story.grammar().command(verb, "");
    }

    /** The command that goes to a place. */
    @JSExport
    public String journeyTo(String place) {
        return story.grammar()
                .command(
                        Action.GO_TO,
                        story.grammar().spoken(story.place(place).location().called()));
    }

    /** The lines of the last reply that may be headings. The last is that of where the player is. */
    @JSExport
    public String[] headings() {
        return passed().map(scene -> scene.isLight()
                        ? scene.place().heading()
                        : story.wording().say("dark.heading"))
                .toArray(String[]::new);
    }

    /** For each place that the last line showed the player, its id and then the directions of the exits that are no secret. */
    @JSExport
    public String[][] seen() {
        return passed().filter(Scene::isLight)
                .map(scene -> Stream.concat(
                                Stream.of(scene.place().id()),
                                scene.exits().stream()
                                        .map(exit -> exit.direction().word()))
                        .toArray(String[]::new))
                .toArray(String[][]::new);
    }

    private Stream<Scene> passed() {
        GameState state = game.state();
        return Stream.concat(game.lastPlaces().stream(), Stream.of(state.place()))
                .map(place -> new Scene(story, state.withPlace(place)));
    }

    @JSExport
    public Choice[] exits() {
        return TapMenu.exits(game.scene()).toArray(new Choice[0]);
    }

    @JSExport
    public Choice[] around() {
        return menu.around(game.scene()).toArray(new Choice[0]);
    }

    @JSExport
    public Choice[] carried() {
        return menu.carried(game.scene()).toArray(new Choice[0]);
    }

    /** The lines that begin with what has been typed. */
    @JSExport
    public String[] completions(String typed) {
        return menu.completion(game.scene()).of(typed).toArray(new String[0]);
    }

    @JSExport
    public static String sharedStart(String[] lines) {
        return Completion.shared(List.of(lines));
    }

    @JSExport
    public static String studyHeader() {
        return StudyTable.HEADER;
    }

    /** Begins a participant's rows of a study's log. */
    @JSExport
    public void logFor(String participant) {
        studyTable = new StudyTable(participant);
    }

    /** The log's row for the line that was just played. */
    @JSExport
    public String studyRow(String time, double elapsed, String command, String reply) {
        return studyTable.row(time, (long) elapsed, command, reply, game);
    }
}
