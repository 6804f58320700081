package dev.enfilade.formats;

import static java.util.Objects.requireNonNull;

import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.text.Keyword;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/** The plans that come with the program. */
public enum Sample {
    SMALL_FLAT("A small furnished flat, and a key to find"),
    FAMILY_HOUSE("Two floors, a balcony and a garage, ready to print"),
    MANOR("A short story, with puzzles, people and a secret door"),
    HARBOUR_MUSEUM("A museum, with signs to follow"),
    WORKING_LATE("An evacuation, with a fire that spreads"),
    CLOCKMAKERS_HOUSE("A puzzle of keys and hiding places, on two floors"),
    HERON_TOWER("An outdoor adventure of anchors and delimiters"),
    RESEARCH_LAB("A furnished lab whose classrooms are too full");

    private final String summary;

    Sample(String summary) {
        this.summary = summary;
    }

    public String title() {
        return Keyword.title(this).replace("Clockmakers", "Clockmaker's");
    }

    public String summary() {
        return summary;
    }

    public PlanReader.Opened read() throws FileException {
        Path name = Path.of(Keyword.of(this) + PlanFile.EXTENSION);
        try (InputStream bytes = requireNonNull(Sample.class.getResourceAsStream("/dev/enfilade/samples/" + name))) {
            return new PlanReader.Opened(
                    PlanFile.read(Json.parse(bytes.readAllBytes(), name)), List.of(), null, List.of());
        } catch (IOException e) {
            throw FileException.of(name, "read", e);
        }
    }
}
