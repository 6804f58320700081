package dev.enfilade.formats.enfilade;

import dev.enfilade.formats.spi.Export;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.formats.spi.ProtectedWork;
import java.util.Optional;

/** Enfilade's own plan file, as an entry in the list of formats. It is opened whole, and so is not imported. */
public final class EnfiladeFormat implements ExportFormat.Text {
    @Override
    public String title() {
        return "Enfilade plan";
    }

    @Override
    public String keyword() {
        return "enfilade";
    }

    @Override
    public String extension() {
        return PlanFile.EXTENSION;
    }

    @Override
    public Content content() {
        return Content.PLAN;
    }

    @Override
    public String text(Export export) {
        return PlanFile.write(export.plan());
    }

    @Override
    public Optional<ProtectedWork> protectedWork() {
        return Optional.of(
                new ProtectedWork("an Enfilade plan", file -> file.isJsonOf("enfilade"), PlanFile.EXTENSION));
    }
}
