package dev.enfilade.formats.inform;

import dev.enfilade.Plans;
import dev.enfilade.furnishing.layout.Furnished;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.engine.GlazedPlans;
import dev.enfilade.game.engine.PuzzlePlans;
import dev.enfilade.game.solver.Solver;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.CrossingCondition;
import dev.enfilade.plan.parts.DelimiterType;
import dev.enfilade.plan.quest.Fire;
import dev.enfilade.plan.quest.Goal;
import dev.enfilade.plan.quest.QuestConditions;
import dev.enfilade.plan.settings.NarrationSettings;
import dev.enfilade.text.Keyword;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A plan, and a script of commands that tries one part of the game in it. {@link DifferentialTest} plays these against
 * the real compiler, and {@link RecordedTranscriptsTest} against what that printed earlier.
 *
 * @param name names the file of its transcript
 * @param mustPrint phrases which show that the script reaches what it is meant to try
 * @param wanderLength how many seeded commands {@link DifferentialTest} plays as well
 */
record ScriptedGame(String name, Plan plan, List<String> script, List<String> mustPrint, int wanderLength) {
    static Stream<ScriptedGame> all() {
        return Stream.of(
                doorsAndKeys(),
                thingsAndPeople(NarrationSettings.Bearings.BOTH),
                thingsAndPeople(NarrationSettings.Bearings.COMPASS),
                thingsAndPeople(NarrationSettings.Bearings.EGOCENTRIC),
                goalsAndFire(),
                furniture(),
                delimitersAndStairs(),
                fireOnOtherLevels(),
                windows(NarrationSettings.Bearings.BOTH),
                windows(NarrationSettings.Bearings.EGOCENTRIC),
                lockedStairs(),
                workshop(),
                mill(NarrationSettings.Style.STORY),
                mill(NarrationSettings.Style.WAYFINDING));
    }

    /** Rules, darkness, secrets, scenery, hints and the verbs that are data. */
    static ScriptedGame mill(NarrationSettings.Style style) {
        return new ScriptedGame(
                "mill-" + Keyword.of(style),
                PuzzlePlans.mill(style),
                commands("""
            hint / hint / x me / x rafters / take sacks / x raftres / exmaine lamp / knock on panel / open panel / e / go to vault
            look north / look up / use fan / x fan / z / z / pull lever / pull lever / e / x casks / w / take lamp and nails / i
            trim lamp / push lever / e / light lamp / snip lamp / take flask / put out lamp / turn on lamp / w / go to loft
            n / x beam / touch beam / miller, hello / ask miller about key / tell miller about flour / search miller / show flask to miller
            give miller flask / hint / x bins / xyzzy / go to green door / w / drop lamp / w / score / read ledger"""),
                List.of(
                        "Floury {as ever}.",
                        "nothing special about the rafters",
                        "Did you mean \"rafters\"",
                        "Did you mean \"examine\"",
                        "It sounds hollow.",
                        "The fan coughs",
                        "The panel slides back.",
                        "pitch dark",
                        "The panel swings to.",
                        "It burns brighter.",
                        "It creaks.",
                        "Fetch my flask",
                        "He hands you a key.",
                        "Singing comes",
                        "No flame",
                        "The books are in order"),
                1000);
    }

    static ScriptedGame doorsAndKeys() {
        return new ScriptedGame(
                "doors-and-keys",
                Plans.keyPuzzle().without(List.of("q1")),
                commands("""
                        g / undo / n / take key / s / e / s / e / close door / lock door / unlock door / directions to hall / undo
                        lock door / lock door / x door / drop key / open door / unlock door / w / go to hall / take key
                        unlock door with key / unlock door / open door / open door / go to hall / go to hall / exits
                        face north / face up / face / go / x me / take key / wear key / close kitchen door / g / score / help"""),
                List.of(
                        "from this side",
                        "first unlocking",
                        "You lock",
                        "You unlock",
                        "To reach",
                        "undone",
                        "nothing that fits"),
                1500);
    }

    /** The game that is told by the compass also has wording and verbs of its own. */
    static ScriptedGame thingsAndPeople(NarrationSettings.Bearings bearings) {
        NarrationSettings settings = NarrationSettings.USUAL
                .withBearings(bearings)
                .withWalksOver(bearings != NarrationSettings.Bearings.BOTH);
        if (bearings == NarrationSettings.Bearings.COMPASS) {
            settings = settings.withWording("take.done", "Got {thing} [it's \"yours\"] {")
                    .withWording("name.definite", "yon {name}")
                    .withWording("look.here", "{List}, here.")
                    .withWording("action.open", "access | prise {thing} ajar | hold")
                    .withWording("action.put-in", "stuff")
                    .withWording("action.go-left", "à gauche");
        }
        return new ScriptedGame(
                "things-and-people-" + bearings.name().toLowerCase(Locale.ROOT),
                Plans.curiosityShop().withNarrationSettings(settings),
                commands("""
                        take brass / first / open chest / search rug / put it / chest / talk to her / take all
                        ask ada about exit / wear bag / wear bag / i / take off bag / take off bag / open bag / search bag
                        put bag in bag / put coins on table / put coins on table / put bag in rug / put bag on rug / search
                        x chest / look / ask ada about outside / close chest / close chest / put bag in chest / lock chest with bag / lock chest / take ada / ask ada about shop
                        ask ada about atlantis / talk to table / open table / lock table / x hatch / e / read sign
                        take drawers / talk to porter / go to store 2 / out"""),
                List.of("Which do you mean", "What do you want to", "You find", "revealing", "You put", "says", "(2)"),
                1000);
    }

    /** Wins by the walkthrough, and then loses to the fire, by going outside and by a forbidden deed. */
    static ScriptedGame goalsAndFire() {
        QuestConditions conditions = Plans.goals(
                        Goal.of(Goal.Verb.TAKE, "l3"),
                        Goal.of(Goal.Verb.READ, "l16").withPoints(3),
                        Goal.of(Goal.Verb.OPEN, "d4").withText("Creak."),
                        Goal.of(Goal.Verb.PUT, "l3").withWhere(new Spot.In("r2")),
                        Goal.reach(new Spot.In("r6")).withPoints(0))
                .withInOrder(false)
                .withFailures(
                        List.of(Goal.reach(null), Goal.of(Goal.Verb.PUT, "l1").withWhere(new Spot.In("l6"))))
                .withFire(new Fire(new Spot.In("r3"), 3, 3, 7))
                .withWon("Hurrah.")
                .withLost("Alas.");
        Plan plan = Plans.withQuest(
                Plans.curiosityShop().withNarrationSettings(NarrationSettings.USUAL.withWalksOver(true)),
                3,
                2,
                conditions);
        Game game = Plans.game(plan);
        List<String> script = new ArrayList<>(
                Solver.solve(game.scene().story(), game.quest()).found().orElseThrow());
        script.addAll(commands("""
                look / restart / score / z / z / z / z / z / z / look / e / x fire / z / z / z / z / undo
                restart / w / restart / take brass key / first / put it on table
                restart / e / z / z / z / n"""));
        return new ScriptedGame(
                "goals-and-fire",
                plan,
                script,
                List.of(
                        "Hurrah.",
                        "6 out of 6",
                        "Flames break out",
                        "is on fire",
                        "drive you back",
                        "caught up with you",
                        "Creak.",
                        "[Done: take the key.]",
                        "You were to keep away",
                        "You were not to put",
                        "Alas."),
                700);
    }

    /** The furniture is placed here, so that a change to the layout solver leaves the transcript fresh. */
    static ScriptedGame furniture() {
        List<Element> elements = new ArrayList<>(List.of(
                Plans.room("r1", "Dining room", 0, 0, 5, 4.5),
                Plans.room("r2", "Office", 5, 0, 9, 4.5),
                Plans.door("d1", 5, 0.8),
                Plans.door("d2", 0.8, 4.5),
                Furnished.piece("table", "dining-table", 2.5, 2.2, 0),
                Furnished.piece("desk", "desk", 7, 4, 180),
                Plans.within(Furnished.piece("computer", "computer", 7, 4, 180), "desk"),
                Furnished.piece("sofa", "sofa", 7.5, 0.5, 0)));
        for (int i = 0; i < 3; i++) {
            elements.add(Furnished.piece("south" + i, "chair", 1.9 + 0.6 * i, 1.4, 0));
            elements.add(Furnished.piece("north" + i, "chair", 1.9 + 0.6 * i, 3, 180));
        }
        return new ScriptedGame(
                "furniture",
                Plan.EMPTY.withAll(elements),
                commands("""
                        sit on chair / sit / table / x six chairs / sit down / seat / lie on door / enter chairs
                        go through / door / go through door / back / go to office / x desk / x computer / sit in chairs
                        get on sofa / take desk / go through desk"""),
                List.of("six chairs", "one of the chairs", "cannot sit"),
                500);
    }

    /** A ford, a fence and a tower with stairs, in a version 1 plan. */
    static ScriptedGame delimitersAndStairs() {
        return new ScriptedGame(
                "delimiters-and-stairs",
                Plans.read(Path.of("src", "test", "resources", "games", "tower-version-1.enfilade")),
                commands("""
                        w / w / w / x beck / e / e / n / take waders / s / w / w / w / wear waders / i / w / w
                        x winding stair / climb stair / d / u"""),
                List.of("unless you are wearing", "A nest as wide as a cart", "*** You have won ***"),
                400);
    }

    /** Fire spreads along the stairs of a tower, whose way out lies over a ditch that needs a plank. */
    static ScriptedGame fireOnOtherLevels() {
        DelimiterType ditch =
                DelimiterType.WATERS_EDGE.withName("ditch").withCrossing(true, new CrossingCondition("l1", false));
        Plan tower = Plans.of(
                Plans.room("r1", "Hall", 0, 0, 10, 4),
                Plans.room("r2", "Gallery", 0, 0, 4, 4).placed("r2", 1),
                Plans.room("r3", "Loft", 0, 0, 4, 4).placed("r3", 2),
                Plans.room("r4", "Belfry", 0, 0, 4, 4).placed("r4", 3),
                new Stairs("s1", 0, "", new Point(2, 2), 3, false, 1),
                Plans.door("d1", 10, 2),
                Plans.thing("l1", "plank", 1, 1),
                Plans.delimiter("e1", ditch, 5, 0, 5, 4));
        QuestConditions escape = Plans.goals(Goal.reach(null)).withFire(new Fire(new Spot.In("r3"), 3, 2, 4));
        return new ScriptedGame(
                "fire-on-other-levels",
                Plans.withQuest(tower, 1, 3, escape),
                commands("""
                        x ditch / e / u / z / look / d / take plank / e / e / restart / u / z / z / u / z / restart
                        go to belfry / look / d"""),
                List.of(
                        "without the plank",
                        "above you",
                        "below you",
                        "way up is on fire",
                        "way down is on fire",
                        "You have won"),
                400);
    }

    /** Windows, glass, a railing, a drop and open edges, from indoors, upstairs and the garden. */
    static ScriptedGame windows(NarrationSettings.Bearings bearings) {
        return new ScriptedGame(
                "windows-" + bearings.name().toLowerCase(Locale.ROOT),
                GlazedPlans.villa().withNarrationSettings(NarrationSettings.USUAL.withBearings(bearings)),
                commands("""
                        look through window / north / x sundial / take sundial / look out of the west window / x oriel / read it
                        look out / glass / x desk / n / e / go through bay window / open north windows / close them / open glass
                        take them / lock left window / x window / pole / look through vase / help / s / w / x window
                        look in window / e / look / w / s / n / n / u / look over railing / x edge / climb railing / look down / edge / n / e / d"""),
                List.of(
                        "two windows",
                        "to Garden",
                        "There you can see a sundial",
                        "It is slow.",
                        "leaded",
                        "There you can see a desk",
                        "cannot climb through",
                        "fastened shut",
                        "not tall enough",
                        "walk on to Kitchen",
                        "walk on to the outside",
                        "down to Garden",
                        "think better",
                        "too far to jump",
                        "look through a window"),
                700);
    }

    /** The fire is held back by the stairs that are still locked. */
    static ScriptedGame lockedStairs() {
        QuestConditions conditions = Plans.goals(Goal.of(Goal.Verb.OPEN, "s1"), Goal.reach(new Spot.In("r2")))
                .withFire(new Fire(new Spot.In("r5"), 1, 2, 60));
        return new ScriptedGame(
                "locked-stairs",
                Plans.withQuest(GlazedPlans.store(), 3, 3, conditions),
                commands("""
                        u / x ladder / open stairs / close stairs / take stairs / x stone stairs / go to landing / e / x escalator / lock escalator
                        go up the escalator / d / climb escalator / take escalator / exits / take key / w / take up stairs / x stairs / down / unlock down stairs
                        look / open down stairs / lock them with key / directions to hall / open them / lock them / climb down stairs / e"""),
                List.of(
                        "by the back stairs to Landing is locked",
                        "They are steep.",
                        "which is one-way",
                        "only be taken the other way",
                        "the back stairs up or the back stairs down",
                        "You unlock the back stairs",
                        "You lock the back stairs",
                        "first unlocking the back stairs",
                        "[Done: unlock the back stairs.]",
                        "You have won"),
                700);
    }

    /** Other words for stairs, doors and ways through, and what is seen beyond a window, glass and a railing. */
    static ScriptedGame workshop() {
        return new ScriptedGame(
                "workshop",
                GlazedPlans.workshop(),
                commands("""
                        look / climb through window / climb out of the north window / jump out of window / go out window
                        climb out / glass / x garage / open garage door / x spiral staircase / x flight of steps / take stairway
                        x stone staircase / go up the spiral staircase / look down / lean over rail / jump over railing
                        look down stairs / climb down spiral / go out of garage door"""),
                List.of(
                        "Through the window you can see Ada",
                        "Through the glass wall, a notice",
                        "Over the railing you can see a crate",
                        "You cannot climb through the window",
                        "You open the garage door",
                        "nothing special about the spiral staircase",
                        "To take the spiral staircase",
                        "You look over the railing to Loft",
                        "think better",
                        "Outside Workshop"),
                400);
    }

    /** Splits commands at slashes and line ends. */
    private static List<String> commands(String script) {
        return List.of(script.split(" / |\n"));
    }

    @Override
    public String toString() {
        return name;
    }
}
