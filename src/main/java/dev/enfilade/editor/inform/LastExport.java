package dev.enfilade.editor.inform;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.editor.session.LiveAnalysis;
import dev.enfilade.editor.session.Playtest;
import dev.enfilade.formats.inform.Rewrite;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where the open plan was last exported to Inform 7, and what depends on that: the author's code, the live source and its names. */
public final class LastExport {
    private final Document document;
    private final LiveAnalysis live;
    private final Playtest playtest;
    private final InformSetup setup;
    private final LiveSource source;
    private final AuthorsCode code;
    private final SourceNameLookup sourceNames;
    private @Nullable Path target;
    private int generation = -1;

    public LastExport(Document document, LiveAnalysis live, Playtest playtest, Scheduler scheduler, InformSetup setup) {
        this.document = document;
        this.live = live;
        this.playtest = playtest;
        this.setup = setup;
        this.source = new LiveSource(document, scheduler, this::input);
        this.code = new AuthorsCode(document, this::target, () -> source.get().map(Rewrite::names));
        document.onChange(this::follow);
        this.sourceNames = new SourceNameLookup(document, live, scheduler, this::input);
    }

    SourceInput input() {
        return new SourceInput(live.narration(), playtest.questId().orElse(null), target);
    }

    /** Its owner says when it is wanted, and when the author may have edited the export. */
    public LiveSource source() {
        return source;
    }

    public AuthorsCode code() {
        return code;
    }

    public SourceNameLookup sourceNames() {
        return sourceNames;
    }

    /** Calls a listener when the live source or a conflict may have changed. */
    public void onChange(Runnable listener) {
        source.onChange(listener);
        code.onChange(listener);
    }

    private void follow() {
        Path known = target;
        if (generation != document.generation()) {
            generation = document.generation();
            target = document.file().flatMap(setup::exportOf).orElse(null);
            source.reset();
            code.reset();
        } else if (known != null) {
            document.file()
                    .filter(plan -> setup.exportOf(plan).isEmpty())
                    .ifPresent(plan -> setup.noteExport(plan, known));
        }
    }

    /** The source or the project that the plan was last exported to. */
    public Optional<Path> target() {
        return Optional.ofNullable(target);
    }

    /** The target, if this plan wrote it. A copy of a plan takes the author's code from the original's export, but does not own it. */
    public Optional<Path> ownTarget() {
        return target().filter(written -> setup.isWriter(written, planFile()));
    }

    private Path planFile() {
        return document.file().map(Path::toAbsolutePath).orElse(Path.of(""));
    }

    public void note(Path written) {
        target = written;
        setup.noteWriter(written, planFile());
        document.file().ifPresent(plan -> setup.noteExport(plan, written));
        sourceNames.invalidate();
        code.catchUp();
        source.invalidate();
    }

    /** The names in the author's code that the plan has changed, and then its idle assertions. */
    public List<Finding> findings() {
        return source.get().stream()
                .flatMap(now ->
                        Stream.concat(Finding.ofStaleNames(now).stream(), Finding.ofIdleAssertions(now).stream()))
                .toList();
    }
}
