package dev.enfilade.editor.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.editor.Desk;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.narration.RuleSentence;
import dev.enfilade.game.story.Story;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import java.util.List;

/** Three rooms in a row over a crypt, with a few things to make puzzles of. */
public final class Cottage {
    public static final String PARLOUR = "r1";
    public static final String PANTRY = "r2";
    public static final String CRYPT = "r4";
    public static final String DRESSER = "d2";
    public static final String HOOK = "l1";
    public static final String CANDLE = "l2";
    public static final String FLINT = "l3";
    public static final String COOK = "l4";
    public static final String SPOON = "l5";
    public static final String HONEY = "l6";

    private Cottage() {}

    public static Plan plan() {
        return Plan.EMPTY.withAll(List.of(
                new Room(PARLOUR, 0, "Parlour", "A kettle sings beside the hearth.", Outline.rectangle(0, 0, 5, 5)),
                new Room(PANTRY, 0, "Pantry", "A dresser fills one wall.", Outline.rectangle(5, 0, 10, 5)),
                new Room("r3", 0, "Priest Hole", "", Outline.rectangle(10, 0, 14, 5)),
                new Room(CRYPT, -1, "Crypt", "Bones lie in niches.", Outline.rectangle(10, 0, 14, 5)),
                new Door("d1", 0, "", new Point(5, 2.5), 0.9, Door.State.OPEN),
                new Door(DRESSER, 0, "dresser", new Point(10, 2.5), 0.9, Door.State.CLOSED),
                new Stairs("s1", -1, "", new Point(12.5, 3.5), 0, false, 1.1),
                new Landmark(HOOK, 0, "meat hook", new Point(7, 4), Landmark.Type.PORTABLE, ""),
                new Landmark(CANDLE, 0, "candle", new Point(1, 1), Landmark.Type.PORTABLE, ""),
                new Landmark(FLINT, 0, "flint", new Point(7, 1), Landmark.Type.PORTABLE, ""),
                new Landmark(COOK, 0, "Mrs Bell", new Point(1, 4), Landmark.Type.PERSON, ""),
                new Landmark(SPOON, 0, "gold spoon", new Point(4, 4), Landmark.Type.PORTABLE, "It gleams."),
                new Landmark(HONEY, -1, "jar of honey", new Point(11, 1), Landmark.Type.PORTABLE, "It is sticky.")));
    }

    static RuleSentence sentence(Desk desk) {
        return new RuleSentence(desk.session.live().narration());
    }

    /** Makes a mechanic from questions and their answers in turn. */
    public static void make(Desk desk, Mechanic mechanic, String... answered) {
        MechanicAnswers answers = MechanicAnswers.NONE;
        for (int i = 0; i < answered.length; i += 2) {
            answers = answers.with(answered[i], answered[i + 1]);
        }
        mechanic.form(answers, sentence(desk)).make(desk.document);
    }

    /** The reply to the last of some commands, in a new game. */
    static String reply(Desk desk, String... commands) {
        Story story = desk.session.live().narration().story();
        assertThat(story.rules().flaws()).isEmpty();
        Game game = new Game(story, story.requireQuest(null));
        String reply = game.start();
        for (String command : commands) {
            reply = game.play(command);
        }
        return reply;
    }
}
