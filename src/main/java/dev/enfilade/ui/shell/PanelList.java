package dev.enfilade.ui.shell;

import dev.enfilade.editor.inform.InformBuild;
import dev.enfilade.editor.session.EditorSession;
import dev.enfilade.editor.session.Playtest;
import dev.enfilade.editor.storage.ExportCommands;
import dev.enfilade.editor.storage.LibraryImport;
import dev.enfilade.ui.canvas.PlanCanvas;
import dev.enfilade.ui.common.WindowContext;
import dev.enfilade.ui.panels.CrowdPanel;
import dev.enfilade.ui.panels.FurniturePanel;
import dev.enfilade.ui.panels.MethodsPanel;
import dev.enfilade.ui.panels.Panel;
import dev.enfilade.ui.panels.ProblemsPanel;
import dev.enfilade.ui.panels.QuestPanel;
import dev.enfilade.ui.panels.RoutePanel;
import dev.enfilade.ui.panels.SourcePanel;
import dev.enfilade.ui.panels.TranscriptPanel;
import dev.enfilade.ui.panels.UsesPanel;
import dev.enfilade.ui.panels.WalkthroughPanel;
import dev.enfilade.ui.panels.WordingPanel;
import java.util.List;

/** All the panels, in the order of their tabs. Those that have commands in the menus can be had by name. */
final class PanelList {
    final CrowdPanel crowd;
    final SourcePanel source;
    final List<Panel> all;

    PanelList(
            WindowContext context,
            EditorSession session,
            PlanCanvas canvas,
            InformBuild informBuild,
            ExportCommands exports,
            LibraryImport libraries) {
        Playtest playtest = session.playtest();
        crowd = new CrowdPanel(context, session.crowd());
        source = new SourcePanel(context, informBuild, playtest, exports::exportProject);
        all = List.of(
                new ProblemsPanel(context, session.problems()),
                new FurniturePanel(context, canvas, libraries::choose),
                new UsesPanel(context, session.suggestions()),
                crowd,
                new QuestPanel(context, playtest),
                new WalkthroughPanel(context, playtest),
                new TranscriptPanel(context, playtest),
                new WordingPanel(context.document()),
                source,
                new RoutePanel(session.routeModel(), context.state().tools.route),
                new MethodsPanel(context));
    }
}
