package dev.enfilade.formats.conceptnet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.enfilade.Run;
import dev.enfilade.plan.usage.Assertion;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EdgeRowsTest {
    @TempDir
    Path folder;

    private static List<Assertion> read(String text) {
        EdgeRows rows = new EdgeRows();
        return text.lines().flatMap(line -> rows.read(line).stream()).toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AtLocation\tdesk\tden\t2.5\t",
                "\"/r/AtLocation\"\t\"/c/en/desk\"\t\"/c/en/den\"\t\"2.5\"",
                "\"/a/[/r/AtLocation/,/c/en/desk/,/c/en/den/]\"\t/r/AtLocation\t/c/en/desk\t/c/en/den\t\"{\"\"d\"\": \"\"a;b\"\", \"\"weight\"\": 2.5}\"\t\t",
                "/a/[/r/AtLocation/,x]\t/r/AtLocation\t/c/en/desk/n\t/c/en/den\t{\"text\": \"a 6\\\" desk\", \"weight\": 2.5}",
                "/A/[/R/ATLOCATION/,X]\t/R/ATLOCATION\t/C/EN/DESK\t/C/EN/DEN\t{\"WEIGHT\": 2.5}\ta note",
                "My edges,,,\n,,,\nrelation,start,end,weight\nAtLocation, \"a desk\" ,den,2.5",
                "sep=;\nWeight;End;Start;Relation;Note\n2,5;den;desk;at location;mine"
            })
    void anEdgeIsTheSameHoweverItWasSaved(String text) {
        assertThat(read(text)).containsExactly(new Assertion(Assertion.Kind.AT_LOCATION, "desk", "den", 2.5));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AtLocation\t\"desk\tden\t1",
                "AtLocation\t\tden\t1",
                "AtLocation desk den 1",
                "AtLocation\tdesk\tden\t1,250",
                "/a/[/r/AtLocation/,x]\t/r/AtLocation\t/c/en/desk\t/c/en/den\t{\"dataset\": \"d\", \"wei"
            })
    void aDoubtfulRowIsRefused(String text) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void filesInUtf16WithTabsAndCapitalsGiveTheSameSuggestions() throws Exception {
        String edges = "AtLocation\tdesk\tden\t3\nAtLocation\tsofa\tden\t2\nAtLocation\tpiano\tden\t1\n";
        String vectors = "den 1 0 0\nmancave 0.95 0.1 0\ndesk 0 1 0\nsofa 0 0 1\n";
        Path dump = Files.writeString(folder.resolve("edges.tsv"), edges);
        Path glove = Files.writeString(folder.resolve("glove.txt"), vectors);
        Run clean = Run.enfilade("", "suggest", "mancave", "--conceptnet", dump, "--vectors", glove);
        Files.writeString(dump, edges, StandardCharsets.UTF_16);
        Files.writeString(
                glove, "Den\t0\t1\t1\n" + vectors.replace(' ', '\t').replace("man", " Man"), StandardCharsets.UTF_16);

        assertThat(clean.out()).contains("piano");
        assertThat(Run.enfilade("", "suggest", "mancave", "--conceptnet", dump, "--vectors", glove))
                .isEqualTo(clean);
    }
}
