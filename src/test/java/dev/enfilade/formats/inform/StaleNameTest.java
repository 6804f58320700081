package dev.enfilade.formats.inform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.Run;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.geometry.Box;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.settings.InformCode;
import dev.enfilade.plan.settings.NarrationSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an export says of the author's code after an edit of the plan. */
class StaleNameTest {
    private static final Plan PLAN = Plans.twoRooms().with(Plans.thing("l1", "apple", 1, 1));
    private static final Plan DIVIDED = PLAN.withAll(List.of(Plans.door("d7", 7, 0), Plans.door("d8", 10, 0)));
    private static final String CODE = """
            The cat is an animal in Kitchen-area.
            [apple-thing] The trap-door is a thing in Hall-area.
            After going to kitchen-room:
            \tsay "No apple-thing here.";
            \tsay "Only [the apple-thing]."
            """;

    @TempDir
    Path folder;

    private Path target;

    private void begin(String name) throws Exception {
        target = folder.resolve(name);
        Exports.write(target, PLAN);
        Files.writeString(InformFiles.sourceOf(target), CODE, StandardOpenOption.APPEND);
    }

    /** Each warning about a name, with the text of the line in place of its number. */
    private List<String> told(Plan plan) throws Exception {
        List<String> warnings = Exports.write(target, plan).warnings();
        List<String> lines = Files.readAllLines(InformFiles.sourceOf(target));
        Pattern number = Pattern.compile("^Line (\\d+)");
        return warnings.stream()
                .filter(warning -> warning.startsWith("Line"))
                .map(warning -> number.matcher(warning)
                        .replaceFirst(found ->
                                lines.get(Integer.parseInt(found.group(1)) - 1).strip()))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"story.ni", "House.inform"})
    void assertingThatAPlannedThingIsNowhereIsSaidToHaveNoEffect(String name) throws Exception {
        begin(name);
        Files.writeString(InformFiles.sourceOf(target), """
                When play begins: now the apple-thing is nowhere. [apple-thing is nowhere.]
                Every turn when apple-thing is nowhere: say "Gone. apple-thing is nowhere."
                The dog is nowhere. The apple-thing is nowhere.
                """, StandardOpenOption.APPEND);

        assertThat(told(PLAN))
                .singleElement()
                .asString()
                .startsWith(
                        "The dog is nowhere. The apple-thing is nowhere.: saying that apple-thing is nowhere has no effect.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"story.ni", "House.inform"})
    void aNameThatIsGoneIsToldUntilItIsMended(String name) throws Exception {
        begin(name);
        for (int i = 0; i < 2; i++) {
            assertThat(told(PLAN.without(List.of("l1"))))
                    .containsExactly(
                            "say \"Only [the apple-thing].\": apple-thing no longer names anything in the plan.");
        }
        assertThat(told(PLAN)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"story.ni", "House.inform"})
    void aDividedAreaIsToldOnceAndItsRoomIsNot(String name) throws Exception {
        begin(name);
        assertThat(told(DIVIDED))
                .singleElement()
                .asString()
                .startsWith(
                        "The cat is an animal in Kitchen-area.: Kitchen-area is now only part of what it was, and shares that with Kitchen-");
        assertThat(told(DIVIDED)).isEmpty();
    }

    @Test
    void aRoomThatIsCutInTwoIsToldAndOneThatIsMovedOrShrunkIsNot() throws Exception {
        begin("story.ni");
        assertThat(told(PLAN.withAll(
                        List.of(Plans.room("r2", "Kitchen", 6, 0, 9, 4), Plans.room("r3", "Larder", 9, 0, 11, 4)))))
                .satisfiesExactly(
                        area -> assertThat(area).endsWith("shares that with Larder-area."),
                        room -> assertThat(room)
                                .startsWith("After going to kitchen-room:")
                                .endsWith("shares that with Larder-room."));
        assertThat(told(PLAN.with(Plans.room("r2", "Galley", 6, 1, 8, 3)))).isEmpty();
    }

    @Test
    void anAreaWhoseNameHasPassedToOtherGroundIsTold() {
        String source =
                "Hall-room is an indoor room.\nHall-area is an area. It is in Hall-room.\nHall-end-area is an area. It is in Hall-room.\n"
                        + "[Enfilade notes here what each place covers, so that it can tell you when one that you name is divided:"
                        + " Hall-room 0 0 0 80 20 160, Hall-area 0 %s 80, Hall-end-area 0 %s 80]\n" + InformWriter.MARK;
        List<PlanNames> names = Stream.of(
                        source.formatted("0 0 40 20", "40 0 80 20"), source.formatted("40 0 80 20", "0 0 40 20"))
                .map(text -> PlanNames.of(InformSource.lone(text), InformCode.NONE))
                .toList();

        assertThat(StaleName.in("", "The cat is in Hall-area.", "", names.get(0), names.get(1)))
                .map(StaleName::message)
                .containsExactly(
                        "Line 1: Hall-area now names another part of its room. Where it was, you now find Hall-end-area.");
    }

    @Test
    void aNewSourceNameIsGiven() throws Exception {
        begin("story.ni");
        assertThat(told(PLAN.withNarrationSettings(NarrationSettings.USUAL.withSourceName("l1", "pippin"))))
                .singleElement()
                .asString()
                .endsWith("apple-thing is now called pippin-thing.");
    }

    @Test
    void anAreaOfTheFirstReleaseCountsAsDividedIfItsRoomHasGainedAreas() throws Exception {
        target = Files.writeString(
                folder.resolve("story.ni"), Files.readString(ReexportTest.RELEASED) + "\nThe cat is in Pantry-area.\n");
        Room pantry = ReexportTest.PLAN.find(Room.class, "r2").orElseThrow();
        Box box = pantry.box();
        assertThat(told(ReexportTest.PLAN.withAll(List.of(
                        Plans.door("d7", box.minX() + 0.6, box.minY()),
                        Plans.door("d8", box.maxX() - 0.6, box.minY())))))
                .anySatisfy(line -> assertThat(line).contains("Pantry-area is now only part"));
    }

    @Test
    void theCommandLineNamesTheLines() throws Exception {
        begin("House.inform");
        Path plan = Files.writeString(folder.resolve("house.enfilade"), PlanFile.write(DIVIDED.without(List.of("l1"))));
        Run run = Run.enfilade("", "export", plan, "--to", "inform7", "-o", target);

        assertThat(run.err())
                .containsPattern("(?m)^Line \\d+: Kitchen-area is now only part")
                .containsPattern("(?m)^Line \\d+: apple-thing no longer");
        assertThat(run.status()).isZero();
    }
}
