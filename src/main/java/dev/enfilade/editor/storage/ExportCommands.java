package dev.enfilade.editor.storage;

import dev.enfilade.drawing.Overlay;
import dev.enfilade.drawing.PrintSettings;
import dev.enfilade.editor.document.Dialogs;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.inform.InformBuild;
import dev.enfilade.editor.session.Workspace;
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

    private final Workspace workspace;
    private final Dialogs dialogs;
    private final InformBuild informBuild;

    public ExportCommands(Workspace workspace, Dialogs dialogs, InformBuild informBuild) {
        this.informBuild = informBuild;
        this.workspace = workspace;
        this.dialogs = dialogs;
    }

    public void export(ExportFormat format, GraphKind graph) {
        export(format, graph, PrintSettings.USUAL);
    }

    /** Exports the level in view as a picture, with some overlays, once the designer has said how. */
    public void print(ExportFormat format, Set<Overlay> overlays) {
        Document document = workspace.document();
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
                                : folder.resolve(workspace.document().baseName() + InformFiles.PROJECT_EXTENSION),
                        ExportFormat.INFORM7,
                        GraphKind.AREAS,
                        PrintSettings.USUAL));
    }

    private void export(ExportFormat format, GraphKind graph, PrintSettings print) {
        dialogs.chooseToWrite(
                        "Export " + format.title(),
                        workspace.document().baseName()
                                + (format == ExportFormat.GRAPHML ? "." + Keyword.of(graph) : "")
                                + format.extension(),
                        format)
                .ifPresent(file -> write(file, format, graph, print));
    }

    private void write(Path file, ExportFormat format, GraphKind graph, PrintSettings print) {
        Document document = workspace.document();
        int generation = document.generation();
        Plan plan = format.isPicture() && document.plan().title().equals(Plan.EMPTY.title())
                ? document.plan().withTitle(document.baseName())
                : document.plan();
        Narration known = workspace.narration();
        ExportFormat.Choices choices =
                new ExportFormat.Choices(workspace.playtest().questId(), graph, print);
        workspace.notices().tell("Exporting…");
        workspace.aside(
                () -> {
                    ExportFormat.Written written =
                            format.write(file, plan, () -> known.update(plan, Work.TO_THE_END), choices);
                    String ifid = written.metadata().ifid();
                    return () -> {
                        workspace.notices().tell("Exported " + file);
                        // Each kept source has a notice of its own, which a later export must not take away.
                        String topic = format == ExportFormat.INFORM7 ? written.warning() : OMISSIONS;
                        workspace.notices().dismiss(OMISSIONS);
                        if (!written.warning().isEmpty()) {
                            workspace
                                    .notices()
                                    .post(topic, "Exported “" + file.getFileName() + "”. " + written.warning());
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
                    workspace.notices().tell("");
                    dialogs.showError("Nothing was exported", why);
                });
    }
}
