package dev.enfilade.people.knowledge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Plans;
import dev.enfilade.Reference;
import dev.enfilade.Run;
import dev.enfilade.formats.conceptnet.KnowledgeFiles;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.usage.Activity;
import dev.enfilade.plan.usage.Assertion;
import dev.enfilade.plan.usage.UsageSettings;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OntologyTest {
    private static KnowledgeBase knowledge(String lines) {
        return new KnowledgeBase(
                new ConceptNetCorpus(lines.lines()
                        .flatMap(line ->
                                ConceptNetCorpus.parse(List.of(line.strip().split(" \\| "))).stream())
                        .toList()),
                WordVectors.NONE);
    }

    private static List<String> equipment(KnowledgeBase knowledge, Plan plan, String label) {
        return new Ontology(knowledge, plan, List.of(label))
                .equipmentIn(label).stream().map(each -> each.subject().id()).toList();
    }

    private static KnowledgeFiles files() {
        return new KnowledgeFiles(Work.TO_THE_END, (file, share) -> {});
    }

    @Test
    void algorithmFourMatchesAWorkedExample() {
        KnowledgeBase knowledge = knowledge("""
                AtLocation | desk | den | 6
                AtLocation | sofa | den | 2
                AtLocation | cooker | nook | 8
                UsedFor | den | work | 6
                UsedFor | den | rest | 2
                UsedFor | nook | eat | 10
                UsedFor | desk | work | 8
                UsedFor | desk | eat | 2
                UsedFor | sofa | rest | 10
                UsedFor | cooker | eat | 10
                """);
        Ontology ontology = new Ontology(knowledge, Plan.EMPTY, List.of("den", "nook"));
        List<RoomUse> rooms = List.of(
                new RoomUse(Plans.room("r1", "", 0, 0, 1, 1), "den", Map.of(), List.of("desk", "desk", "sofa")),
                new RoomUse(Plans.room("r2", "", 0, 0, 1, 1), "nook", Map.of(), List.of("cooker")));
        // M:  den (work 0.75, rest 0.25), nook (eat 1).
        // M': den has two desks at 0.75, each (work 0.8, eat 0.2), and a sofa at 0.25 (rest 1): (work 1.2, eat 0.3,
        // rest 0.25); nook (eat 1).
        // 0.6 M + 0.4 M': den (work 0.93, eat 0.12, rest 0.25), nook (eat 1), which add up to 2.3.
        BehaviourDistribution distribution = BehaviourDistribution.of(rooms, ontology, 0.6);
        assertThat(new double[] {
                    distribution.of("r1", Activity.WORK),
                    distribution.of("r1", Activity.EAT),
                    distribution.of("r1", Activity.REST),
                    distribution.of("r2", Activity.EAT),
                    distribution.of(Activity.TALK)
                })
                .containsExactly(new double[] {0.93 / 2.3, 0.12 / 2.3, 0.25 / 2.3, 1 / 2.3, 0}, within(1e-9));
    }

    @Test
    void termsAreCleanedMergedAndMappedOrLeftOut() {
        KnowledgeBase knowledge = knowledge("""
                /r/AtLocation | /c/en/couches/n/wn/artifact | /c/en/den | 2
                AtLocation | a couch | den | 1
                AtLocation | Couch | the den | 3
                AtLocation | armoire | den | 2
                AtLocation | wardorbe | den | 9
                AtLocation | person | den | 9
                AtLocation | pen | den | 9
                AtLocation | furniture | den | 9
                AtLocation | whore chair | den | 9
                AtLocation | piano | den | 9
                AtLocation | piano | den | -1
                /r/AtLocation | /c/fr/lit | /c/en/den | 9
                """);
        List<Suggestion<FurnitureClass>> found = new Ontology(knowledge, Plan.EMPTY, List.of("den")).equipmentIn("den");
        assertThat(found).extracting(each -> each.subject().id()).containsExactly("sofa", "wardrobe");
        assertThat(found.get(0).because()).extracting(Assertion::weight).containsExactly(3.0, 2.0, 1.0);
    }

    @Test
    void theDesignerAddsAndBansEdgesAndThePlanKeepsThem() throws FileException {
        Plan plan = Plan.EMPTY.withUsage(UsageSettings.USUAL
                .asserting(new Assertion(Assertion.Kind.AT_LOCATION, "Pianos", "office", 20))
                .asserting(new Assertion(Assertion.Kind.AT_LOCATION, "computers", "office", 0)));
        assertThat(equipment(KnowledgeBase.starter(), plan, "office"))
                .startsWith("piano")
                .doesNotContain("computer");
        assertThat(PlanFile.read(Json.parse(PlanFile.write(plan).getBytes(StandardCharsets.UTF_8), Path.of("p"))))
                .isEqualTo(plan);
    }

    @Test
    void theStarterCorpusKnowsThirtyKindsOfRoomAndAllItsEquipment() {
        List<String> spaces = ConceptNetCorpus.starter().spaces(3);
        assertThat(spaces).hasSizeGreaterThan(30);
        Ontology ontology = new Ontology(KnowledgeBase.starter(), Plan.EMPTY, spaces);
        assertThat(spaces)
                .allSatisfy(space -> assertThat(ontology.equipmentIn(space))
                        .as(space)
                        .hasSameSizeAs(ConceptNetCorpus.starter().foundIn(space)));
    }

    @Test
    void realEdgesAloneSuggestFurnitureThatBelongs() throws FileException {
        KnowledgeBase real = files().read(
                        Stream.of(
                                        "conceptnet4.tsv",
                                        "conceptnet5-atlocation.tsv",
                                        "conceptnet5-usedfor.tsv",
                                        "assertions-sample.csv")
                                .map(name -> Reference.file("knowledge/" + name))
                                .toList(),
                        Optional.empty());
        Map.of(
                        "office", "computer office-chair printer telephone filing-cabinet desk",
                        "classroom", "whiteboard school-desk school-chair stool computer",
                        "kitchen", "cupboard fridge kitchen-table sink cooker",
                        "bedroom", "wardrobe chest-of-drawers mirror chest table-lamp double-bed",
                        "bathroom", "toilet towel-rail shower bath washbasin",
                        "meeting room", "office-chair projector whiteboard lectern meeting-table flip-chart")
                .forEach((label, belong) -> assertThat(
                                equipment(real, Plan.EMPTY, label).subList(0, 4))
                        .as(label)
                        .isSubsetOf(belong.split(" ")));
    }

    @Test
    void aGzippedDumpIsStreamedAndVectorsPlaceAWordThatWordNetLacks(@TempDir Path folder)
            throws IOException, FileException {
        Path dump = folder.resolve("assertions.csv.gz");
        try (Writer out =
                new OutputStreamWriter(new GZIPOutputStream(Files.newOutputStream(dump)), StandardCharsets.UTF_8)) {
            out.write("/a/[/r/IsA/,/c/en/a/,/c/en/b/]\t/r/IsA\t/c/en/a\t/c/en/b\t{\"weight\": 1.0}\n".repeat(50_000));
            for (String thing : List.of("desk", "sofa", "piano")) {
                out.write("/a/[/r/AtLocation/,x]\t/r/AtLocation\t/c/en/" + thing
                        + "\t/c/en/den\t{\"dataset\": \"d\", \"weight\": 2.5}\n");
            }
        }
        Path vectors = Files.writeString(
                folder.resolve("numberbatch.txt"),
                "4 3\n/c/en/den 1 0 0\n/c/en/mancave 0.95 0.1 0\n/c/en/desk 0 1 0\n/c/fr/lit 0 0 1\n/c/en/sofa 0 0 1\n");
        List<Double> progress = new ArrayList<>();
        KnowledgeBase plain = new KnowledgeFiles(Work.TO_THE_END, (file, share) -> progress.add(share))
                .read(List.of(dump), Optional.empty());
        assertThat(progress).hasSize(2).allMatch(share -> share > 0 && share <= 1);
        assertThat(equipment(plain, Plan.EMPTY, "mancave")).isEmpty();
        assertThat(equipment(files().read(List.of(dump), Optional.of(vectors)), Plan.EMPTY, "mancave"))
                .containsExactly("desk", "sofa", "piano");
        Files.write(dump, Arrays.copyOf(Files.readAllBytes(dump), 300));
        assertThatThrownBy(() -> files().read(List.of(dump), Optional.empty())).hasMessageContaining("cut short");
    }

    @Test
    void aBadSourceIsNamedWithItsLine(@TempDir Path folder) throws IOException {
        Path dump = Files.writeString(
                folder.resolve("edges.tsv"), "AtLocation\tdesk\tden\t1\nAtLocation\tdesk\tden\tlots\n");
        assertThat(Run.enfilade("", "suggest", "den", "--conceptnet", dump).err())
                .contains(dump + ": line 2: its weight is not a number");
        Path vectors = Files.writeString(folder.resolve("glove.txt"), "desk 1 2\nsofa 1\n");
        assertThat(Run.enfilade("", "suggest", "den", "--vectors", vectors).err())
                .contains(vectors + ": line 2: it has 1 number");
        assertThat(Run.enfilade("", "suggest", "office", "--json").out())
                .contains("\"equipment\":[{\"name\":\"desk\",\"weight\":0.", "\"activities\":[{\"name\":\"work\"");
    }

    @Test
    void aToiletHasAToiletAndAnOfficesClientsAndMachinesAreNotFurniture() {
        assertThat(equipment(KnowledgeBase.starter(), Plan.EMPTY, "toilet")).startsWith("toilet");
        assertThat(equipment(knowledge("""
 AtLocation | client | den | 9
 AtLocation | machine | den | 9
 AtLocation | printer | den | 2
 """), Plan.EMPTY, "den")).containsExactly("printer");
    }
}
