package dev.enfilade.editor.storage;

import dev.enfilade.drawing.Overlay;
import dev.enfilade.drawing.PrintSettings;
import dev.enfilade.editor.document.Dialogs;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Notices;
import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.editor.inform.InformBuild;
import dev.enfilade.editor.session.LiveAnalysis;
import dev.enfilade.editor.session.Playtest;
import dev.enfilade.formats.ExportFormat;
import dev.enfilade.formats.inform.InformFiles;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import dev.enfilade.space.analysis.GraphKind;
import dev.enfilade.text.Keyword;
import java.nio.file.Path;
import java.util.Set;

/** Writes the open plan in other formats, in the background. */
public final class ExportCommands {
    private static final String OMISSIONS = "omissions";

    private final Document document;
    private final LiveAnalysis live;
    private final Playtest playtest;
    private final Scheduler scheduler;
    private final Notices notices;
    private final Dialogs dialogs;
    private final InformBuild informBuild;

    public ExportCommands(
            Document document,
            LiveAnalysis live,
            Playtest playtest,
            Scheduler scheduler,
            Notices notices,
            Dialogs dialogs,
            InformBuild informBuild) {
        this.document = document;
        this.live = live;
        this.playtest = playtest;
        this.scheduler = scheduler;
        this.notices = notices;
        this.informBuild = informBuild;
        this.dialogs = dialogs;
    }

    public void export(ExportFormat format, GraphKind graph) {
        export(format, graph, PrintSettings.USUAL);
    }

    /** Exports the level in view as a picture, with some overlays, once the designer has said how. */
    public void print(ExportFormat format, Set<Overlay> overlays) {
        dialogs.askHowToPrint(
                        format,
                        new PrintSettings(overlays, document.level(), null, 0, PrintSettings.USUAL.dotsPerInch()),
                        document.plan())
                .ifPresent(print -> export(format, GraphKind.AREAS, print));
    }

    /** Exports the game into a project folder for the Inform app: the one chosen, or a new one inside it. */
    public void exportProject() {
        dialogs.chooseFolder("Choose an Inform project, or a folder to make one in")
                .ifPresent(folder -> write(
                        InformFiles.isProject(folder)
                                ? folder
                                : folder.resolve(document.baseName() + InformFiles.PROJECT_EXTENSION),
                        ExportFormat.INFORM7,
                        GraphKind.AREAS,
                        PrintSettings.USUAL));
    }

    private void export(ExportFormat format, GraphKind graph, PrintSettings print) {
        dialogs.chooseToWrite(
                        "Export " + format.title(),
                        document.baseName()
                                + (format == ExportFormat.GRAPHML ? "." + Keyword.of(graph) : "")
                                + format.extension(),
                        format)
                .ifPresent(file -> write(file, format, graph, print));
    }

    private void write(Path file, ExportFormat format, GraphKind graph, PrintSettings print) {
        int generation = document.generation();
        Plan plan = format.isPicture() && document.plan().title().equals(Plan.EMPTY.title())
                ? document.plan().withTitle(document.baseName())
                : document.plan();
        Narration known = live.narration();
        ExportFormat.Choices choices = new ExportFormat.Choices(playtest.questId(), graph, print);
        notices.tell("Exporting…");
        scheduler.aside(
                () -> {
                    ExportFormat.Written written =
                            format.write(file, plan, () -> known.update(plan, Work.TO_THE_END), choices);
                    String ifid = written.metadata().ifid();
                    return () -> {
                        notices.tell("Exported " + file);
                        // Each kept source has a notice of its own, which a later export must not take away.
                        String topic = format == ExportFormat.INFORM7 ? written.warning() : OMISSIONS;
                        notices.dismiss(OMISSIONS);
                        if (!written.warning().isEmpty()) {
                            notices.post(topic, "Exported “" + file.getFileName() + "”. " + written.warning());
                        }
                        if (format == ExportFormat.INFORM7 && generation == document.generation()) {
                            informBuild.noteExport(file);
                        }
                        if (!ifid.equals(plan.metadata().ifid())
                                && generation == document.generation()
                                && !document.isPreviewing()) {
                            document.edit(
                                    "Keep the story's IFID",
                                    before -> before.withMetadata(
                                            before.metadata().withIfid(ifid)));
                        }
                    };
                },
                why -> {
                    notices.tell("");
                    dialogs.showError("Nothing was exported", why);
                });
    }
}
