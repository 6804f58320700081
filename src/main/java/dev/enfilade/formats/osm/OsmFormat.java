package dev.enfilade.formats.osm;

import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.InputFile;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.formats.io.XmlElement;
import dev.enfilade.formats.spi.ImportFormat;
import dev.enfilade.formats.spi.ProtectedWork;
import java.util.List;
import java.util.Optional;

/** OpenStreetMap's XML, with Simple Indoor Tagging. */
public final class OsmFormat implements ImportFormat.OfXml {
    @Override
    public String title() {
        return "OpenStreetMap";
    }

    @Override
    public List<String> extensions() {
        return List.of(".osm");
    }

    @Override
    public boolean recognises(XmlElement root) {
        return root.name().equals("osm");
    }

    @Override
    public boolean isFeature(XmlElement element) {
        return OsmReader.isFeature(element);
    }

    @Override
    public void read(RawImport rawImport, XmlElement root) throws FileException {
        OsmReader.read(rawImport, root);
    }

    @Override
    public void refuseRelative(InputFile input) throws FileException {
        if (input.head().contains("OSMHeader")) {
            throw new FileException(
                    input.file(), "is OpenStreetMap's binary form. Save it as .osm XML, which JOSM and osmium can do");
        }
    }

    @Override
    public void refuseRelative(JsonValue file) throws FileException {
        if (file.node().has("elements") && file.node().has("osm3s")) {
            throw file.complaint("is Overpass's own JSON. Ask it for [out:xml], or export GeoJSON");
        }
    }

    @Override
    public Optional<ProtectedWork> protectedWork() {
        return Optional.of(new ProtectedWork("an OpenStreetMap floorplan", file -> file.isXmlOf("osm"), ".osm"));
    }
}
