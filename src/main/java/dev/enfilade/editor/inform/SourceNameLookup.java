package dev.enfilade.editor.inform;

import dev.enfilade.editor.document.Derived;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.editor.session.LiveAnalysis;
import dev.enfilade.formats.inform.InformFiles;
import dev.enfilade.formats.inform.InformSource;
import dev.enfilade.formats.inform.InformWriter;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.game.story.Story;
import dev.enfilade.plan.Element;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Finds, in the background, what the Inform source calls the selected element. That depends on the last export too. */
public final class SourceNameLookup {
    private record Question(Optional<String> id, SourceInput source) {}

    private final Document document;
    private final Derived<Map<String, String>> names;

    SourceNameLookup(Document document, LiveAnalysis live, Scheduler scheduler, Supplier<SourceInput> source) {
        this.document = document;
        this.names = scheduler
                .<Map<String, String>>derived(Map.of())
                .follow(() -> new Question(selected(), source.get()), (question, work) -> lookUp(question));
        live.onChange(this::follow);
        document.onChange(this::follow);
    }

    /** The name by the element's id; empty until it is known, and for what the source has no name for. */
    public Derived<Map<String, String>> names() {
        return names;
    }

    /** The id of the one selected element, unless it is being dragged. */
    private Optional<String> selected() {
        return document.isPreviewing() ? Optional.empty() : document.selection().map(Element::id);
    }

    private void follow() {
        names.setWanted(selected().isPresent());
        if (selected().isEmpty()) {
            names.stop();
            // The author may edit the export before the same element is selected again.
            names.invalidate();
        }
    }

    void invalidate() {
        names.invalidate();
    }

    private static Map<String, String> lookUp(Question question) {
        Story story = question.source.narration().story();
        Path export = question.source.export();
        try {
            InformSource earlier = export == null ? InformSource.emptyProject() : InformFiles.earlier(export);
            return question.id
                    .flatMap(id -> story.quest(question.source.questId())
                            .flatMap(quest -> InformWriter.sourceName(id, story, quest, earlier))
                            .map(name -> Map.of(id, name)))
                    .orElse(Map.of());
        } catch (FileException e) {
            // There is no source then, and the Inform 7 panel says why.
            return Map.of();
        }
    }
}
