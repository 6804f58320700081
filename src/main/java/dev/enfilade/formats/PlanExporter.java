package dev.enfilade.formats;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.spi.Export;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.plan.Plan;
import java.nio.file.Path;
import java.util.List;

/** Writes a plan in any of the {@link Formats}, and says what that format leaves out of it. */
public final class PlanExporter {
    private PlanExporter() {}

    /** Writes a file or a folder. The warning of the result includes what is left out. */
    public static ExportFormat.Written write(ExportFormat format, Path target, Export export) throws FileException {
        if (format.needsRooms() && !export.hasFloor()) {
            throw new FileException(target, "was not written: " + format.title() + " needs at least one room");
        }
        ExportFormat.Written written = format.write(target, export, Formats.WRITER);
        return new ExportFormat.Written(
                written.metadata(),
                (written.warning() + " " + omissions(format, export.plan())).strip(),
                written.toldOnce());
    }

    /** A sentence that says what of a plan would not come back from a format; empty if nothing, or if it is not a floorplan. */
    public static String omissions(ExportFormat format, Plan plan) {
        if (format.content() != ExportFormat.Content.FLOORPLAN || plan.isBlank()) {
            return "";
        }
        try {
            List<String> lost = Omissions.of(format, plan);
            return lost.isEmpty() ? "" : "This format leaves out: " + String.join("; ", lost) + ".";
        } catch (FileException e) {
            return "What this format leaves out is not known, since a trial could not be read back: " + e.getMessage()
                    + ".";
        }
    }
}
