package dev.enfilade.editor.inform;

import dev.enfilade.editor.document.Derived;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Listeners;
import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.editor.session.LiveAnalysis;
import dev.enfilade.editor.session.Playtest;
import dev.enfilade.formats.Formats;
import dev.enfilade.formats.inform.InformCompiler;
import dev.enfilade.formats.inform.InformFiles;
import dev.enfilade.formats.inform.InformInstallation;
import dev.enfilade.formats.inform.Rewrite;
import dev.enfilade.formats.io.CommandLines;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.Story;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The window's dealings with Inform 7: where the plan was last exported, the author's code, the live source, and building that to run
 * or to release. It never writes to the author's project.
 */
public final class InformBuild {
    /** What came of a build: a summary, and the compiler's problems. */
    public record Report(String summary, boolean failed, List<Finding> findings) {
        static final Report NONE = of("");

        static Report of(String summary) {
            return new Report(summary, false, List.of());
        }

        static Report refusal(Exception why) {
            return new Report(Wording.capitalised(why.getMessage() + "."), true, List.of());
        }
    }

    /** The end of a build, at home. A story is held in memory until then, so a build that is called off leaves no process or folder. */
    private interface Ending {
        Report finish() throws FileException;
    }

    /** What is done with a compiled story, in the background. */
    private interface Use {
        Ending of(byte[] story, String ifid) throws FileException;
    }

    private final Document document;
    private final LiveAnalysis live;
    private final Playtest playtest;
    private final Scheduler scheduler;
    private final InformSetup setup;
    private final LiveSource source;
    private final AuthorsCode code;
    private final Derived<Ending> built;
    private final SourceNameLookup sourceNames;
    private final Listeners listeners = new Listeners();
    private @Nullable Path export;
    private int generation = -1;

    private Report report = Report.NONE;
    private @Nullable Interpreter interpreter;

    public InformBuild(
            Document document, LiveAnalysis live, Playtest playtest, Scheduler scheduler, InformSetup setup) {
        this.document = document;
        this.live = live;
        this.playtest = playtest;
        this.scheduler = scheduler;
        this.setup = setup;
        this.source = new LiveSource(document, scheduler, this::input);
        this.code = new AuthorsCode(document, this::export, () -> source.get().map(Rewrite::names));
        this.built = scheduler.derived(() -> Report.NONE);
        source.onChange(listeners::fire);
        code.onChange(listeners::fire);
        built.onChange(this::finish);
        document.onChange(this::follow);
        this.sourceNames = new SourceNameLookup(document, live, scheduler, this::input);
    }

    private SourceInput input() {
        return new SourceInput(live.narration(), playtest.questId().orElse(null), export);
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

    private void follow() {
        Path known = export;
        if (generation != document.generation()) {
            generation = document.generation();
            export = document.file().flatMap(setup::exportOf).orElse(null);
            source.reset();
            code.reset();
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

    /** The source or the project that the plan was last exported to. */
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
        code.catchUp();
        source.invalidate();
    }

    /** The problems of the last build, then the names in the author's code that the plan has changed, and its idle assertions. */
    public List<Finding> findings() {
        return Stream.concat(
                        report.findings.stream(),
                        source.get().stream()
                                .flatMap(now -> Stream.concat(
                                        Finding.ofStaleNames(now).stream(), Finding.ofIdleAssertions(now).stream())))
                .toList();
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

    public void buildAndRun() {
        String command = setup.interpreter();
        String folder = setup.folder();
        build(InformCompiler.Product.TRIAL, (story, ifid) -> {
            List<String> runner = command.isBlank()
                    ? InformInstallation.interpreterIn(Path.of(folder)).orElse(List.of())
                    : CommandLines.split(command);
            return () -> {
                if (runner.isEmpty()) {
                    return Report.of(
                            "It compiles with no problems. To run it too, set up a Glulx interpreter such as Gargoyle or Lectrote.");
                }
                interpreter = Interpreter.start(runner, story, scheduler.home(), listeners::fire);
                return Report.of("It compiles with no problems.");
            };
        });
    }

    /** Saves a story file for players: a Blorb, or the bare story if the name ends in {@code .ulx}. */
    public void buildRelease(Path file) {
        boolean bare = file.toString().toLowerCase(Locale.ROOT).endsWith(".ulx");
        build(bare ? InformCompiler.Product.RELEASE : InformCompiler.Product.BLORB, (story, ifid) -> () -> {
            Formats.WRITER.write(file, story);
            if (document.plan().metadata().ifid().isEmpty() && !document.isPreviewing()) {
                document.edit(
                        "Keep the story's IFID",
                        before -> before.withMetadata(before.metadata().withIfid(ifid)));
            }
            return Report.of("Saved " + file + ". It plays in any Glulx interpreter.");
        });
    }

    private void build(InformCompiler.Product product, Use use) {
        stop();
        code.catchUp();
        Plan plan = document.plan();
        SourceInput known = input();
        String folder = setup.folder();
        report = Report.of("Building…");
        built.compute(work -> {
            try {
                SourceInput input =
                        new SourceInput(known.narration().update(plan, work), known.questId(), known.export());
                Rewrite text = LiveSource.Printed.of(input, work)
                        .with(plan.informCode())
                        .orElseThrow();
                String ifid =
                        InformFiles.ifidFor(input.export(), plan.metadata().ifid());
                return compile(
                        new InformCompiler(InformInstallation.in(Path.of(folder)), ifid, input.export()),
                        text,
                        product,
                        use,
                        work);
            } catch (FileException | Story.CannotStartException | InvalidPathException e) {
                return () -> Report.refusal(e);
            }
        });
        listeners.fire();
    }

    private static Ending compile(
            InformCompiler compiler, Rewrite text, InformCompiler.Product product, Use use, Work work)
            throws FileException {
        BuildFolder scratch = BuildFolder.make();
        try {
            InformCompiler.Build build = compiler.build(text.source(), product, scratch.folder(), work);
            if (build.story().isPresent()) {
                return use.of(Files.readAllBytes(build.story().get()), compiler.ifid());
            }
            int count = build.faults().size();
            return () -> new Report(
                    "Inform found " + count + (count == 1 ? " problem" : " problems")
                            + (product == InformCompiler.Product.TRIAL ? "." : ", so no release was saved."),
                    true,
                    Finding.of(build.faults(), text));
        } catch (IOException e) {
            throw FileException.of(scratch.folder(), "read", e);
        } finally {
            scratch.delete();
        }
    }

    private void finish() {
        try {
            report = built.get().finish();
        } catch (FileException e) {
            report = Report.refusal(e);
        }
        listeners.fire();
    }

    /** Calls off a build, and ends the story that is running. */
    public void stop() {
        built.stop();
        interpreter().ifPresent(Interpreter::stop);
        interpreter = null;
        report = Report.NONE;
        listeners.fire();
    }
}
