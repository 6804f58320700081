package dev.enfilade.editor.storage;

import dev.enfilade.editor.document.Dialogs;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Notices;
import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.formats.Formats;
import dev.enfilade.formats.reports.SimulationTables;
import dev.enfilade.people.crowd.SimulationResult;

/** Writes the tables of a simulated crowd as CSV files, in a folder that is named after the plan. */
public record CrowdExport(Document document, Scheduler scheduler, Notices notices, Dialogs dialogs) {
    /** Asks where, and then writes in the background. */
    public void export(SimulationResult result) {
        dialogs.chooseFolder("Choose where to put the tables")
                .map(folder -> folder.resolve(document.baseName() + "-crowd"))
                .ifPresent(target -> scheduler.aside(
                        () -> {
                            Formats.WRITER.writeAll(target, SimulationTables.files(result));
                            return () -> notices.tell("Wrote rooms, occupancy, doors and tracks to " + target + ".");
                        },
                        why -> dialogs.showError("The tables could not be written", why)));
    }
}
