package dev.enfilade.formats.inform;

import static dev.enfilade.formats.inform.Transcript.squeezed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.enfilade.Plans;
import dev.enfilade.Reference;
import dev.enfilade.game.engine.PuzzlePlans;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.quest.QuestConditions;
import dev.enfilade.plan.settings.NarrationSettings;
import dev.enfilade.plan.settings.StoryMetadata;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * What an author adds to the exported source does what it would in any Inform story, and is told in the story's words.
 * A script has a line for each command: the command, a bar, and the whole reply. In a reply, "…" is any text, and what
 * follows "≠" must not be there.
 */
class OwnCodeTest extends InformFixture {
    /** A hall, with a parlour to the east, a store to the west and a long gallery to the north, whose stairs go to an attic. */
    private static Plan lodge(NarrationSettings.Style style) {
        Plan plan = Plans.of(
                Plans.room("r1", "Hall", 0, 0, 6, 5).withDescription("Antlers hang over a flagged floor."),
                Plans.room("r2", "Parlour", 6, 0, 11, 5).withDescription("It is snug. A door leads west."),
                Plans.room("r3", "Gallery", 0, 5, 70, 7),
                Plans.room("r4", "Store", -4, 0, 0, 5),
                Plans.room("r5", "Attic", 64, 5, 70, 7).placed("r5", 1),
                new Stairs("s1", 0, "", new Point(68, 6), 1, false, 1),
                Plans.door("d1", 6, 2),
                Plans.door("d2", 3, 5),
                Plans.door("d3", 0, 2).withName("oak panel"),
                new Window("w1", 0, new Point(3, 0), 1),
                new Window("w2", 0, new Point(8, 0), 1),
                Plans.thing("l1", "lamp", 2, 2),
                Plans.thing("l2", "brass key", 3, 2),
                Plans.thing("l3", "letter", 4, 2).withText("Come at once."),
                PuzzlePlans.fixture("l4", "lever", 2, 3),
                Plans.holder("l5", "chest", 4, 3, LandmarkTraits.Holds.CLOSED).withType(Landmark.Type.FIXTURE),
                Plans.thing("l6", "Ada", 8, 2).withType(Landmark.Type.PERSON),
                Plans.thing("l7", "Tom", 9, 2).withType(Landmark.Type.PERSON),
                Plans.thing("l8", "cloak", 8, 3).withType(Landmark.Type.WEARABLE),
                Plans.thing("l9", "jar", -2, 2));
        return Plans.withQuest(plan, 3, 2.5, QuestConditions.NONE)
                .withNarrationSettings(NarrationSettings.USUAL.withStyle(style));
    }

    /** Plays a script from the start of the compiled game. */
    private void play(String script) throws Exception {
        List<List<String>> lines = script.lines()
                .map(line -> List.of(line.split("\\s*\\|\\s*", 2)))
                .toList();
        List<String> commands = lines.stream().map(line -> line.get(0)).toList();
        Transcript transcript = Transcript.of(commands, interpret(commands));
        assertSoftly(softly -> {
            softly.assertThat(transcript.printed()).doesNotContain("Run-time problem", "Programming error");
            for (int i = 0; i < lines.size(); i++) {
                List<String> parts = List.of(lines.get(i).get(1).split("\\s*≠\\s*", -1));
                String pattern = Stream.of(parts.get(0).split("\\s*…\\s*", -1))
                        .map(Pattern::quote)
                        .collect(Collectors.joining(".*"));
                String reply = squeezed(transcript.exchanges().get(i).reply());
                String about = "line " + (i + 1) + ", " + commands.get(i);
                softly.assertThat(reply).as(about).matches(pattern);
                parts.stream()
                        .skip(1)
                        .forEach(absent -> softly.assertThat(reply).as(about).doesNotContain(absent));
            }
        });
    }

    @ParameterizedTest
    @EnumSource
    void thePlansThingsTakeOrdinaryProperties(NarrationSettings.Style style) throws Exception {
        compile(lodge(style), """
                The lever-thing is scenery. The letter-thing is undescribed.
                The initial appearance of lamp-thing is "A lamp lies on its side."
                The printed name of chest-thing is "oak coffer". Understand "coffer" as chest-thing.
                The description of chest-thing is "[The item described] [are] wormy."
                The oak-panel-door is undescribed. Store-room is dark.
                The printed name of Parlour-area is "Snug". The description of Parlour-area is "It is close in here."
                Understand "snug" as Parlour-area.
                The printed name of Hall-Gallery-door is "baize door".
                The Parlour-south-window is undescribed.
                The cloak-thing is in chest-thing. The player carries jar-thing.
                Ada-thing is female. The brass-key-thing is proper-named. The printed name of brass-key-thing is "Old Brassy".
                Instead of pulling lever-thing: now oak-panel-door is open; say "Click."
                Instead of burning lamp-thing: now lamp-thing is lit; say "Lit."
                Instead of rubbing jar-thing: now the printed name of jar-thing is "empty jar"; say "Wiped."
                Instead of singing-aloud: now lamp-thing is scenery; now letter-thing is described; now brass-key-thing is nowhere; say "La."
                Instead of dancing-about: now Hall-south-window is nowhere; now Hall-Gallery-door is nowhere; move Tom-thing to the location; say "Whirl."
                Instead of saying-a-prayer: now the printed name of Hall-room is "Chapel"; remove Hall-Parlour-door from play; change the south exit of Hall-area to Attic-area; say "Amen."
                Instead of sleeping: now Hall-room is dark; say "Snore."
                Instead of waking up: now Hall-area is lighted; say "Up."
                Instead of kissing someone: say "[regarding the noun][They] [blush]."
                To blush is a verb.
                Some portraits are scenery in Gallery-area. The description of the portraits is "Chinless."
                Instead of jumping: try going up.
                """);
        play("""
                look | …A lamp lies on its side. You can see Old Brassy and an oak coffer here.… ≠ lever ≠ letter ≠ panel ≠ Store
                look | …the baize door… ≠ Parlour
                look | …Snug… ≠ Parlour
                exits | You can go… ≠ west
                look west | You see nothing of note that way.
                w | There is no way to go west from here.
                x door | Which do you mean… ≠ panel ≠ west
                x west door | You can't see any such thing.
                x door to store | You can't see any such thing.
                x panel | You see nothing special about the oak panel.
                directions to store | … ≠ To reach
                x coffer | The oak coffer is wormy. The oak coffer is closed.
                open it | You open the oak coffer, revealing a cloak.
                take lever | The lever is only part of the scene.
                read letter | Come at once.
                rub jar | Wiped.
                i | You are carrying an empty jar.
                take all | You take the lamp. You take Old Brassy. You take the cloak.
                pull lever | Click.
                exits | …west…
                w | Darkness It is pitch dark…
                light lamp | Lit. Store…
                e | Hall…
                e | …Snug It is close in here.…to…Hall… ≠ window
                look south | You see nothing of note that way.
                kiss him | He blushes.
                kiss her | She blushes.
                x him | You see nothing special about Tom.
                w | Hall…
                directions to snug | To reach Snug, go…
                n | …Gallery…
                x portraits | Chinless.
                jump | Attic…
                d | Gallery…
                x portraits | Chinless.
                """);
        play("""
                sing | La.
                look | …You can see a letter and an oak coffer here.… ≠ lamp ≠ Brassy
                x key | You can't see any such thing.
                look | …window…
                dance | Whirl.
                look | …Tom is here.… ≠ window ≠ baize
                n | There is no way to go north from here.
                pray | Amen.
                look | Chapel… ≠ Snug
                e | There is no way to go east from here.
                x door | You can't see any such thing.
                sleep | Snore. It is now pitch dark.
                wake up | Up. Chapel…
                s | Attic…
                """);
    }

    @ParameterizedTest
    @EnumSource
    void theAuthorsThingsAreToldInTheSameVoice(NarrationSettings.Style style) throws Exception {
        compile(lodge(style), """
                The brass bell is in Hall-area. The hat is a wearable thing in Hall-area.
                A coin is a kind of thing. The purse is a closed openable container in Hall-area. Three coins are in the purse.
                The desk is a supporter in Hall-area. The letter-thing is on the desk.
                A drawer is a closed openable container. It is part of the desk. The brass-key-thing is in the drawer.
                The rain is a backdrop. It is everywhere. The description of the rain is "Steady."
                The radio is a device in Parlour-area. Some gloves are in Parlour-area.
                The glass case is a closed transparent openable lockable locked container in Parlour-area. It is fixed in place.
                The jar-thing is in the glass case. The brass-key-thing unlocks the glass case.
                The sofa is an enterable supporter in Parlour-area.
                The wardrobe is an enterable openable open container in Parlour-area. It is fixed in place.
                The cat is an animal in Parlour-area. Mrs Gamp is a woman in Parlour-area. Mrs Gamp carries a flask and a dagger.
                Rule for deciding the concealed possessions of Mrs Gamp: if the particular possession is the dagger, yes; otherwise no.
                The iron gate is a door. It is east of Parlour-area and west of the Yard. The Yard is a room. "Cobbles shine."
                The Shed is inside from the Yard. The spade is in the Shed. "A spade leans in a corner."
                The pane, the ground, the spot, the tool, the piece, the guide, the barrier and the request are in the Shed.
                The statue is in the Yard. The wreath is in the Yard. The anvil is a fixed in place thing in the Yard.
                Rule for writing a paragraph about the statue: say "[A statue] wears [a wreath]."
                Rule for writing a paragraph about cloak-thing: say "Somebody has shed a cloak."
                After printing the name of the hat while taking inventory: say " (damp)".
                Rule for printing the name of lamp-thing when the player carries lamp-thing: say "trusty lamp".
                Understand "bell of the ball" as the brass bell. Understand "tin of oil" as lamp-thing.
                The moon is a thing. After deciding the scope of the player when the location is the Yard: place the moon in scope.
                """);
        play("""
                look | …You can see a lamp, a lever, a chest, a brass bell, a hat, a purse and a desk here. On the desk you can see a letter.… ≠ rain ≠ drawer
                x rain | Steady.
                take rain | The rain is only part of the scene.
                take drawer | The drawer is fixed in place.
                open drawer | You open the drawer, revealing a brass key.
                x brass | Which do you mean, the brass bell or the brass key?
                bell | You see nothing special about the brass bell.
                knock on brass | Which do you mean, the brass bell or the brass key?
                first | You knock on the brass bell. Nobody answers.
                x bel | You can't see any such thing. Did you mean "bell"?
                take key and bell of the ball | You take the brass key. You take the brass bell.
                take bell | You already have the brass bell.
                drop it | You put down the brass bell.
                drop bell | You are not carrying the brass bell.
                eat bell | You have no wish to eat the brass bell.
                hit desk | Force will get you nowhere with the desk.
                push desk | You push the desk, and nothing happens.
                open bell | You cannot open the brass bell.
                read bell | There is nothing to read on the brass bell.
                x purse | The purse is closed.
                open purse | You open the purse, revealing three coins.
                take coin | You take the coin.
                take coins | You take the coin. You take the coin.
                drop two coins | You put down the coin. You put down the coin.
                take 2 coins | You take the coin. You take the coin.
                put two coins in purse | You put the coin in the purse. You put the coin in the purse.
                put hat in chest | The chest is closed.
                put bell on desk | (first taking the brass bell) You put the brass bell on the desk.
                take all from desk | You take the letter. You take the brass bell.
                wear hat | You put on the hat.
                take tin of oil | You take the trusty lamp.
                i | You are carrying a trusty lamp, a brass key, a letter, …a hat (damp) (worn)…
                e | …Somebody has shed a cloak.…You can see a radio, some gloves, a glass case, a sofa, a wardrobe and a cat here. In the glass case you can see a jar. Ada is here. Tom is here. Mrs Gamp is here.…
                x rain | Steady.
                switch on radio | You switch on the radio.
                x radio | The radio is switched on.
                turn radio on | The radio is already on.
                take jar | The glass case is closed.
                open case | (first unlocking the glass case with the brass key) You open the glass case.
                take cat | The cat would rather stay put.
                talk to gamp | You get no answer from Mrs Gamp.
                x flask | You see nothing special about the flask.
                x dagger | You can't see any such thing.
                give letter to her | You cannot get Mrs Gamp to take the letter.
                take all | You take the cloak. You take the jar. You take the radio. You take the gloves.
                sit on sofa | You get onto the sofa.
                drop gloves | You put down the gloves.
                look | Parlour (on the sofa)…On the sofa you can see some gloves.… ≠ a sofa
                stand up | You get off the sofa.…
                climb into wardrobe | You get into the wardrobe.
                close wardrobe | You close the wardrobe. It is now pitch dark.
                open wardrobe | You open the wardrobe.…
                out | You get out of the wardrobe.…
                e | (first opening the iron gate) Yard Cobbles shine. …A statue wears a wreath. …You can see an anvil here.…
                look | …way leads inside to the Shed…
                x moon | You see nothing special about the moon.
                in | Shed…A spade leans in a corner.…
                out | Yard…
                go to shed | Shed…
                """);
    }

    @Test
    void anAuthorsPartOfTheFirstReleaseStillFiresAfterAnotherExport() throws Exception {
        Path source = Files.writeString(scratch.resolve("mine.ni"), Files.readString(ReexportTest.RELEASED) + """

                After going to Pantry-room: say "Mice scatter."; continue the action.
                A zone-entering rule for Lodge-zone: say "The stove sighs."
                The cat is an animal in Pantry-area. The Cellar is below Lodge-area.
                Instead of reading lantern-thing: say "Made in Leeds."
                Understand "bread" as loaf-thing.
                """);
        Exports.write(source, ReexportTest.PLAN);
        compile(source);
        play("""
                read lantern | Made in Leeds.
                e | …Mice scatter.…You can see a loaf and a cat here.
                take bread | You take the loaf.
                w | …A way leads down to the Cellar.…The stove sighs.
                d | Cellar…
                """);
    }

    @Test
    void theAuthorsRulesAndGrammarWin() throws Exception {
        compile(
                lodge(NarrationSettings.Style.STORY).withMetadata(new StoryMetadata("", "Night falls.", "", true)),
                """
                Check taking lever-thing: say "It is greasy." instead.
                Carry out taking lamp-thing: increase the score by 2.
                Report taking lamp-thing: say "Yours at last." instead.
                Check opening chest-thing when the player does not carry lamp-thing: say "Not in this gloom." instead.
                Check going through Hall-Gallery-door: say "Not yet." instead.
                Carry out pushing lever-thing: now lever-thing is lit.
                Report pushing lever-thing: say "It glows." instead.
                After eating something: say "Delicious."
                The standard report dropping rule response (A) is "Thud."
                The block cutting rule response (A) is "No blade."
                The block giving rule is not listed in the check giving it to rules.
                The block attacking rule does nothing when the noun is chest-thing. Report attacking: say "Splinters fly."
                The can't take other people rule does nothing when the noun is the cat. The cat is an animal in Hall-area.
                Instead of looking under chest-thing: say "Fluff."
                Instead of examining letter-thing: say "The ink has run."
                Instead of pushing chest-thing: say "It scrapes."
                Instead of entering chest-thing: say "Too small."
                Instead of examining up: say "Beams."
                Instead of touching yourself: say "Still here."
                Instead of exiting when the location is Hall-area: say "Stay."
                Instead of going nowhere from Hall-area: say "A wall."
                Instead of asking Tom-thing for cloak-thing: say "Take it, then."
                After telling Tom-thing about "rain": say "He shrugs."
                Instead of asking Ada-thing about something: try telling Ada-thing about it.
                Instead of taking off cloak-thing: say "The clasp is stuck."
                Mrs Gamp is a woman in Parlour-area. Report talking to Mrs Gamp: say "She sniffs." instead.
                The barrel is in Parlour-area. It is pushable between rooms.
                The trapdoor is a scenery door. It is below Hall-area and above the Pit. The Pit is a dark room.
                Rule for printing the description of a dark room: say "Inky."
                Before listing nondescript items: now the anvil is not marked for listing.
                Understand "fore" as east. Aloft is a direction. Alow is a direction. Aloft has opposite alow. Alow has opposite aloft.
                The Nest is aloft of Hall-area.
                Instead of answering Tom-thing that "hello": say "He bows."
                Instead of dropping letter-thing: say "Keep it."
                Check dropping the brass bell: say "It would clang." instead.
                Persuasion rule for asking Tom-thing to try going: persuasion succeeds.
                Use scoring. The maximum score is 2.
                The brass bell is in Hall-area. The anvil is in Hall-area.
                Does the player mean doing something to the brass bell: it is likely.
                Rule for deciding whether all includes the anvil: it does not.
                Understand "use [something]" as examining. Understand "turn [something] over" as turning.
                Prying it with is an action applying to two things. Understand "open [something] using [something]" as prying it with.
                Report prying something with: say "You pry at [the noun]."
                Asking for aid is an action out of world. Understand "help" as asking for aid. Report asking for aid: say "None."
                Understand "read [number]" as a mistake ("No such page.").
                Understand "jump" as a mistake ("Mind the beams.") when the location is Parlour-area.
                Instead of listening: say "A bell."; set pronouns from the brass bell.
                Storm is a scene. Storm begins when the player is in Store-area. When Storm begins: say "Thunder."
                Every turn during Storm: say "Rain drums."
                After taking jar-thing: end the story finally saying "Preserved".
                """);
        play("""
                take lever | It is greasy.
                open chest | Not in this gloom.
                take lamp | Yours at last. …score has just gone up by two points…
                open chest | You open the chest.
                n | Not yet.
                x north door | The door to the Gallery is closed.
                push lever | It glows.
                eat lever | You have no wish to eat the lever.
                drop lamp | Thud.
                cut letter | No blade.
                hit chest | Splinters fly.
                hit lever | Force will get you nowhere with the lever.
                take cat | You take the cat.
                look under chest | Fluff.
                look under lever | You find nothing of interest.
                read letter | The ink has run.
                move chest | It scrapes.
                sit on chest | Too small.
                enter chest | Too small.
                look up | Beams.
                x up | Beams.
                touch me | Still here.
                out | Stay.
                sw | A wall.
                x brass | You see nothing special about the brass bell.
                use lever | You see nothing special about the lever.
                use antlers | You will have to say what to do with the antlers.
                turn lamp over | You try to turn the lamp, and nothing happens.
                open chest using lever | You pry at the chest.
                help | None.
                read 7 | No such page.
                read lever | There is nothing to read on the lever.
                jump | You jump, and come down where you were.
                listen | A bell.
                take it | You take the brass bell.
                take all | Yours at last. You take the brass key. You take the letter.… ≠ anvil
                drop letter and bell and lamp | letter: Keep it. brass bell: It would clang. Thud.
                aloft | Nest…
                go alow | Hall…
                fore | …Parlour…
                jump | Mind the beams.
                give key to tom | You give the brass key to Tom.
                ask tom for cloak | Take it, then.
                tell tom about rain | He shrugs.
                ask ada about rain | You get no answer from Ada.
                wear cloak | You put on the cloak.
                drop cloak | The clasp is stuck.
                say hello to tom | He bows.
                answer hello to tom | He bows.
                tom, hello | He bows.
                talk to gamp | She sniffs.
                tom, go west | Tom goes west.
                push barrel west | Hall…
                look | Hall…a barrel… ≠ anvil ≠ trapdoor
                exits | …down…
                d | (first opening the trapdoor) Darkness Inky.
                u. w | …Store…Thunder.…Rain drums.
                take jar | *** Preserved ***…
                """);
        assertThat(interpret(List.of("version")))
                .contains("Interpreter version")
                .containsOnlyOnce("Night falls.");
    }

    @ParameterizedTest
    @EnumSource
    void theReferenceTrialDoesWhatItsAuthorMeant(NarrationSettings.Style style) throws Exception {
        Path code = Reference.file("trials/manor-own-code.ni");
        assumeTrue(Files.exists(code), "the reference folder has no trial of an author's code");
        Plan manor = Plans.read(Reference.file("trials/manor.enfilade"));
        compile(manor.withNarrationSettings(manor.narrationSettings().withStyle(style)), Files.readString(code));
        play("""
                x me | Damp but hopeful.
                xyzzy | Hollow voice.
                x portraits | Chinless.
                x stairs | You see nothing special about the oak staircase.
                climb stairs | Landing…
                x tall window | Black park.
                """);
        play("""
                w | …Drawing Room… ≠ You can see
                look through window | The drive is empty.
                n | …Book Room… ≠ Secret Passage ≠ bookcase is ≠ the bookcase
                exits | You can go… ≠ east
                look east | You see nothing of note that way.
                e | There is no way to go east from here.
                x door | The door to …Drawing Room is open.
                directions to secret passage | … ≠ To reach
                pull lever | The bookcase swings out.
                look | …the bookcase…
                e | Secret Passage…bookcase…
                d | Darkness…
                u. w. s. e. e | …A lamp gleams among the cutlery.… ≠ brass lamp
                take lamp | You take the brass lamp.
                turn on lamp | The wick catches.
                go to cellar | …You can see a bottle of port and a gold coin here.…
                take all | You take the bottle of port. You take the gold coin.
                go to dining room | …
                n | …You can see some matches and a cat here.…
                pet cat | You keep your hands to yourself.
                e | …Old Mr Finch is here.…
                ask him about will | "Study," he grunts.
                tell him about will | He knows.
                search him | He slaps your hand.
                give port to him | He hands you a key.
                i | You are carrying a brass lamp, a silver key and a gold coin.
                go to great hall | …
                climb stairs | Landing…
                %s | …The horse creaks.
                go to landing | …
                %s | …Study…
                take will | …You have won…
                """.formatted(
                        style == NarrationSettings.Style.STORY ? "se" : "go to nursery",
                        style == NarrationSettings.Style.STORY ? "e" : "go to study"));
    }
}
