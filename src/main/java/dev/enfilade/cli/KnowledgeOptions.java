package dev.enfilade.cli;

import dev.enfilade.formats.conceptnet.KnowledgeFiles;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.incremental.Work;
import dev.enfilade.people.knowledge.KnowledgeBase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name a ConceptNet dump or word vectors, from which a room's equipment and activities are suggested. */
final class KnowledgeOptions {
    @Option(
            names = "--conceptnet",
            paramLabel = "FILE",
            description = "A ConceptNet dump, gzipped or not, in place of the starter corpus; may be repeated.")
    private List<Path> dumps = new ArrayList<>();

    @Option(
            names = "--vectors",
            paramLabel = "FILE",
            description = "Word vectors in GloVe's or Numberbatch's text format.")
    private @Nullable Path vectors;

    /** Tells of each tenth of a file that is large enough to be waited for. */
    KnowledgeBase read(Terminal terminal) throws FileException {
        Set<String> told = new HashSet<>();
        return new KnowledgeFiles(Work.TO_THE_END, (file, share) -> {
                    String line = "reading " + file.getFileName() + ": " + 10 * (int) (10 * share) + "%";
                    if (file.toFile().length() > 10_000_000 && told.add(line)) {
                        terminal.err().println(line);
                    }
                })
                .read(dumps, Optional.ofNullable(vectors));
    }
}
