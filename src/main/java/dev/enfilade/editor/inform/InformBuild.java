package dev.enfilade.editor.inform;

import dev.enfilade.editor.document.Derived;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Listeners;
import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.editor.session.LiveAnalysis;
import dev.enfilade.editor.session.Playtest;
import dev.enfilade.formats.inform.InformCompiler;
import dev.enfilade.formats.inform.InformFiles;
import dev.enfilade.formats.inform.InformWriter;
import dev.enfilade.formats.io.CommandLines;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Story;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes the Inform 7 source of the quest being played, joined to the author's own code from the last export. Where Inform is set up, it
 * also compiles and runs that source. It never writes to the author's files.
 */
public final class InformBuild {
    /** What came of a build: a summary, and the faults with the source that their lines are in. */
    public record Report(String summary, boolean failed, List<InformCompiler.Fault> faults) {
        static final Report NONE = new Report("", false, List.of());
    }

    private interface Launch {
        Interpreter start() throws FileException;
    }

    /** A build. Its story is held in memory until launched, so one that is called off leaves no process or folder. */
    private record Built(
            String source, Report report, @Nullable Launch launch) {
        Built(String source, Report report) {
            this(source, report, null);
        }
    }

    private final Document document;
    private final LiveAnalysis live;
    private final Playtest playtest;
    private final Scheduler scheduler;
    private final InformSetup setup;
    private final Derived<InformWriter.Rewritten> written;
    private final Derived<Built> built;
    private final SourceNameLookup sourceNames;
    private final Listeners listeners = new Listeners();
    private @Nullable Path export;
    private int generation = -1;
    private List<String> source = List.of();

    private Report report = Report.NONE;
    private @Nullable Interpreter interpreter;

    public InformBuild(
            Document document, LiveAnalysis live, Playtest playtest, Scheduler scheduler, InformSetup setup) {
        this.document = document;
        this.live = live;
        this.playtest = playtest;
        this.scheduler = scheduler;
        this.setup = setup;
        this.written = scheduler
                .derived(new InformWriter.Rewritten("", true))
                .follow(this::input, InformBuild::writeOrExplain);
        this.built = scheduler.derived(new Built("", Report.NONE));
        written.onChange(() -> show(written.get().text(), report));
        built.onChange(() -> run(built.get()));
        document.onChange(this::follow);
        this.sourceNames = new SourceNameLookup(document, live, scheduler, this::input);
    }

    private SourceInput input() {
        return new SourceInput(live.narration(), playtest.questId().orElse(null), export);
    }

    /** The source as it was last written. Its owner says when it is wanted, and when the author may have edited the export. */
    public Derived<InformWriter.Rewritten> written() {
        return written;
    }

    public SourceNameLookup sourceNames() {
        return sourceNames;
    }

    private void follow() {
        Path known = export;
        if (generation != document.generation()) {
            generation = document.generation();
            export = document.file().flatMap(setup::exportOf).orElse(null);
            stop();
        } else if (known != null) {
            document.file()
                    .filter(plan -> setup.exportOf(plan).isEmpty())
                    .ifPresent(plan -> setup.noteExport(plan, known));
        }
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    public InformSetup setup() {
        return setup;
    }

    /** Where the author's own code is taken from. */
    public Optional<Path> export() {
        return Optional.ofNullable(export);
    }

    /** The export, if this plan wrote it. A copy of a plan takes the author's code from the original's export, but does not own it. */
    public Optional<Path> ownExport() {
        return export().filter(target -> setup.isWriter(target, planFile()));
    }

    private Path planFile() {
        return document.file().map(Path::toAbsolutePath).orElse(Path.of(""));
    }

    public void noteExport(Path target) {
        export = target;
        setup.noteWriter(target, planFile());
        document.file().ifPresent(plan -> setup.noteExport(plan, target));
        sourceNames.invalidate();
        written.invalidate();
        listeners.fire();
    }

    public List<String> source() {
        return source;
    }

    public Report report() {
        return report;
    }

    public boolean isBuilding() {
        return built.isBusy();
    }

    /** The story that is running, or was. */
    public Optional<Interpreter> interpreter() {
        return Optional.ofNullable(interpreter);
    }

    private static InformWriter.Rewritten writeOrExplain(SourceInput input, Work work) {
        Story story = input.narration().story();
        try {
            return story.quest(input.questId()).isEmpty()
                    ? new InformWriter.Rewritten("", true)
                    : write(story, input.questId(), input.export(), work);
        } catch (FileException e) {
            return new InformWriter.Rewritten("[" + e.getMessage() + ".]", true);
        }
    }

    private static InformWriter.Rewritten write(Story story, @Nullable String quest, @Nullable Path export, Work work)
            throws FileException {
        return InformWriter.write(
                story, story.requireQuest(quest), export == null ? "" : InformFiles.earlier(export), work);
    }

    public void buildAndRun() {
        stop();
        Plan plan = document.plan();
        Narration known = live.narration();
        String quest = playtest.questId().orElse(null);
        Path from = export;
        String folder = setup.folder();
        String command = setup.interpreter();
        built.compute(work -> {
            String text = "";
            try {
                text = write(known.update(plan, work).story(), quest, from, work)
                        .text();
                return build(text, Path.of(folder), command, from, work);
            } catch (FileException | Story.CannotStartException | InvalidPathException e) {
                return new Built(text, new Report(Wording.capitalised(e.getMessage() + "."), true, List.of()));
            }
        });
        show(String.join("\n", source), new Report("Building…", false, List.of()));
    }

    private Built build(String text, Path folder, String command, @Nullable Path from, Work work) throws FileException {
        InformCompiler compiler = InformCompiler.in(folder);
        BuildFolder scratch = BuildFolder.make();

        try {
            InformCompiler.Build build = compiler.build(text, scratch.folder(), InformFiles.nests(from), work);
            int count = build.faults().size();
            List<String> runner = command.isBlank()
                    ? InformCompiler.interpreterIn(folder).orElse(List.of())
                    : CommandLines.split(command);
            if (build.story().isEmpty()) {
                return new Built(
                        text,
                        new Report(
                                "Inform found " + count + (count == 1 ? " problem." : " problems."),
                                true,
                                build.faults()));
            } else if (runner.isEmpty()) {
                return new Built(
                        text,
                        new Report(
                                "It compiles with no problems. Set up an interpreter to run it too.",
                                false,
                                List.of()));
            }
            byte[] story = Files.readAllBytes(build.story().get());
            return new Built(
                    text,
                    new Report("It compiles with no problems.", false, List.of()),
                    () -> Interpreter.start(runner, story, scheduler.home(), listeners::fire));
        } catch (IOException e) {
            throw FileException.of(scratch.folder(), "read", e);
        } finally {
            scratch.delete();
        }
    }

    private void run(Built ready) {
        try {
            if (ready.launch != null) {
                interpreter = ready.launch.start();
            }
            show(ready.source, ready.report);
        } catch (FileException e) {
            show(ready.source, new Report(Wording.capitalised(e.getMessage() + "."), true, List.of()));
        }
    }

    /** Calls off a build, and ends the story that is running. */
    public void stop() {
        built.stop();
        interpreter().ifPresent(Interpreter::stop);
        interpreter = null;
        report = Report.NONE;
        listeners.fire();
    }

    private void show(String text, Report now) {
        source = text.lines().toList();
        report = now;
        listeners.fire();
    }
}
