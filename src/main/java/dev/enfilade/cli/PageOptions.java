package dev.enfilade.cli;

import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.game.story.Study;
import dev.enfilade.plan.Plan;
import dev.enfilade.text.RefusalException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code export} that only a web page takes. */
final class PageOptions {
    @Option(
            names = "--map",
            negatable = true,
            description = "For html: whether the page has a map; by default as the plan says.")
    private @Nullable Boolean map;

    @Option(names = "--study", description = "For html: a page for the participants in a study, who download its log.")
    private boolean study;

    @Option(
            names = "--allow",
            split = ",",
            paramLabel = "AID",
            description = "What a study allows: any of wayfinding, second-chances and hints.")
    private List<Study.Aid> allowed = new ArrayList<>();

    /** The study that is asked for, if one is. Options that would be passed over are refused. */
    @Nullable
    Study study(ExportFormat format) {
        if (format.content() != ExportFormat.Content.PAGE && (study || map != null)) {
            throw new RefusalException("--study and --map are for --to html");
        }
        if (!study && !allowed.isEmpty()) {
            throw new RefusalException("--allow needs --study");
        }
        if (study && map != null && map) {
            throw new RefusalException("a study has only the text, so it cannot have --map");
        }
        return study ? new Study(Set.copyOf(allowed)) : null;
    }

    Plan applyTo(Plan plan) {
        return map == null ? plan : plan.withMetadata(plan.metadata().withPageMap(map));
    }
}
