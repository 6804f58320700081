package dev.enfilade.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.Run;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.parts.DoorAccess;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OmissionsTest {
    @TempDir
    Path folder;

    @Test
    void whatDoesNotComeBackIsNamedInTheDesignersWords() {
        Plan plan = Plans.keyPuzzle().with(Plans.hidden(Plans.thing("l2", "coin", 2, 2)));
        Plan back = plan.without(List.of("q1"))
                .withAll(List.of(
                        Plans.thing("l2", "coin", 2, 2), Plans.door("d2", 11, 2).withWidth(0.901)));
        assertThat(Omissions.between(plan, plan)).isEmpty();
        assertThat(Omissions.between(plan, back))
                .containsExactly("locks", "which keys fit", "which things are hidden", "quests");
        assertThat(Omissions.between(plan, plan.without(List.of("l2")))).containsExactly("some things");
    }

    @Test
    void aComponentThatNobodyHasWordedIsStillNamed() {
        assertThat(Omissions.words("door.access.fireRating")).isEqualTo("“access fire rating” on doors");
    }

    @Test
    void geoJsonLeavesOutNothingAndOtherFormatsAreToldInWords() throws Exception {
        for (Plan plan : List.of(Plans.curiosityShop(), Plans.read(Plans.ADVENTURE), Plans.read(Plans.LAB))) {
            assertThat(Omissions.of(Formats.GEOJSON, plan)).isEmpty();
            assertThat(Omissions.of(Readings.format("three-files"), plan))
                    .isNotEmpty()
                    .noneMatch(words -> words.contains("“"));
        }
        assertThat(Omissions.of(Readings.format("three-files"), Plans.twoRooms()))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"imdf", "indoorgml", "three-files"})
    void theOneKeyAtTheFarEndOfALargePlanIsNoticed(String keyword) throws Exception {
        ExportFormat format = Readings.format(keyword);
        List<Element> elements = new ArrayList<>();
        for (int i = 0; i < 400; i++) {
            elements.add(Plans.room("r" + i, "Office " + i, 4 * i, 0, 4 * i + 4, 4));
            elements.add(Plans.door("d" + i, 4 * i, 2));
            elements.add(Plans.thing("l" + i, "pen", 4 * i + 1, 1));
        }
        Plan plan = Plan.EMPTY.withAll(elements);
        assertThat(Omissions.of(format, plan)).noneMatch(words -> words.matches(".*(keys|some).*"));
        assertThat(Omissions.of(format, plan.with(Plans.door("d399", 1596, 2).withAccess(new DoorAccess("l7", null)))))
                .contains("which keys fit");
    }

    @Test
    void imdfIsAFolderUnlessItsNameEndsInZip() {
        Path out = folder.resolve("house.imdf");
        Run run = Run.enfilade("", "export", Plans.PUZZLE, "--to", "imdf", "-o", out);
        assertThat(out.resolve("manifest.json")).isRegularFile();
        assertThat(run.err()).contains("This format leaves out: ", "which things are hidden", "quests");
    }
}
