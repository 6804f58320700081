package dev.enfilade.formats;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.enfilade.Plans;
import dev.enfilade.RandomRecords;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.formats.geojson.GeoJsonWriter;
import dev.enfilade.formats.planjson.PlanJson;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.ElementTables;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.ImportProvenance;
import dev.enfilade.text.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Saves random elements of every kind and reads them back. They are made by reflection, so a component that is added to
 * a record and forgotten in its codec or in the schema fails here with no change to this test.
 */
class RoundTripTest {
    private static final int SPECIMENS = 40;

    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(Resources.text("schemas/enfilade-" + PlanJson.VERSION + ".schema.json"), InputFormat.JSON);

    /** A plan's elements are tried a kind at a time, and provenance is kept with the elements that it speaks of. */
    private final RandomRecords random = new RandomRecords(
            17, Map.of(ElementTables.class, Plan.EMPTY.elements(), ImportProvenance.class, ImportProvenance.NONE));

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(ElementKind.class)
    void everyComponentOfAnElementIsSaved(ElementKind kind) throws IOException {
        for (Element element : specimens(kind.type())) {
            Plan plan = Plans.of(element);

            assertThat(element.kind()).isEqualTo(kind);
            assertThat(throughPlanFile(plan).find(element.id()))
                    .as("in the plan file")
                    .contains(element);
            assertThat(throughGeoJson(plan).find(element.id())).as("in GeoJSON").contains(element);
        }
    }

    @Test
    void everySettingIsSaved() throws IOException {
        for (Plan plan : specimens(Plan.class)) {
            assertThat(throughPlanFile(plan)).as("in the plan file").isEqualTo(plan);
            assertThat(throughGeoJson(plan)).as("in GeoJSON").isEqualTo(plan.withoutSources());
        }
    }

    private <T> List<T> specimens(Class<T> type) {
        List<T> specimens =
                Stream.generate(() -> random.next(type)).limit(SPECIMENS).toList();
        assertThat(random.unvaried(specimens))
                .as("components that never varied")
                .isEmpty();
        return specimens;
    }

    private Plan throughPlanFile(Plan plan) throws IOException {
        String text = PlanFile.write(plan);
        assertThat(SCHEMA.validate(text, InputFormat.JSON))
                .as("what the schema says of %s", text)
                .isEmpty();
        return Plans.read(Files.writeString(folder.resolve("plan.enfilade"), text));
    }

    private Plan throughGeoJson(Plan plan) throws IOException {
        return Plans.read(Files.writeString(folder.resolve("plan.geojson"), GeoJsonWriter.write(plan)));
    }
}
