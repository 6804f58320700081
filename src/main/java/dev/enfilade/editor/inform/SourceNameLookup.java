package dev.enfilade.editor.inform;

import dev.enfilade.editor.document.BackgroundLane;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.session.Workspace;
import dev.enfilade.formats.inform.InformFiles;
import dev.enfilade.formats.inform.InformWriter;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.game.story.Story;
import dev.enfilade.plan.Element;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds, in the background, what the Inform source calls the selected element. That depends on the last export too. */
public final class SourceNameLookup {
    private final Workspace workspace;
    private final Supplier<Optional<Path>> export;
    private final BackgroundLane lane;
    private final List<Runnable> listeners = new ArrayList<>();
    private Map<String, String> found = Map.of();
    private String asked = "";

    SourceNameLookup(Workspace workspace, Supplier<Optional<Path>> export) {
        this.workspace = workspace;
        this.export = export;
        this.lane = workspace.background();
        workspace.onAnalysis(this::refresh);
        workspace.document().onChange(() -> {
            if (!asked.equals(selected())) {
                refresh();
            }
        });
    }

    /** The name by the element's id; empty until it is known, and for what the source has no name for. */
    public Map<String, String> found() {
        return found;
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** The id of the one selected element, unless it is being dragged. */
    private String selected() {
        Document document = workspace.document();
        return document.isPreviewing()
                ? ""
                : document.selection().map(Element::id).orElse("");
    }

    void refresh() {
        String id = selected();
        asked = id;
        if (!id.isEmpty()) {
            Story story = workspace.narration().story();
            String quest = workspace.playtest().questId();
            Path from = export.get().orElse(null);
            lane.submit(work -> lookUp(id, story, quest, from), names -> {
                if (!names.equals(found)) {
                    found = names;
                    listeners.forEach(Runnable::run);
                }
            });
        }
    }

    private static Map<String, String> lookUp(String id, Story story, String quest, @Nullable Path export) {
        try {
            String earlier = export == null ? "" : InformFiles.earlier(export);
            return story.quest(quest)
                    .flatMap(storyQuest -> InformWriter.sourceName(id, story, storyQuest, earlier))
                    .map(name -> Map.of(id, name))
                    .orElse(Map.of());
        } catch (FileException e) {
            // There is no source then, and the Inform 7 tab says why.
            return Map.of();
        }
    }
}
