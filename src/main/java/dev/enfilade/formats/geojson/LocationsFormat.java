package dev.enfilade.formats.geojson;

import dev.enfilade.formats.spi.Export;
import dev.enfilade.formats.spi.ExportFormat;

/** The location graph of a plan as GeoJSON. */
public final class LocationsFormat implements ExportFormat.Text {
    @Override
    public String title() {
        return "Locations (GeoJSON)";
    }

    @Override
    public String keyword() {
        return "locations";
    }

    @Override
    public String extension() {
        return ".locations.geojson";
    }

    @Override
    public Content content() {
        return Content.DERIVED;
    }

    @Override
    public String text(Export export) {
        return LocationWriter.write(export.analysis().locations());
    }
}
