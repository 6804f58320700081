package dev.enfilade.formats.indoorgml;

import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.XmlElement;
import dev.enfilade.formats.spi.Export;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.formats.spi.ImportFormat;
import dev.enfilade.formats.spi.ProtectedWork;
import java.util.List;
import java.util.Optional;

/** IndoorGML, the Open Geospatial Consortium's format for the cells of a building and the graph between them. */
public final class IndoorGmlFormat implements ImportFormat.OfXml, ExportFormat.Text {
    @Override
    public String title() {
        return "IndoorGML";
    }

    @Override
    public String keyword() {
        return "indoorgml";
    }

    @Override
    public String extension() {
        return ".gml";
    }

    @Override
    public Content content() {
        return Content.FLOORPLAN;
    }

    @Override
    public boolean needsRooms() {
        return true;
    }

    @Override
    public String text(Export export) {
        return IndoorGmlWriter.write(export.analysis());
    }

    @Override
    public List<String> extensions() {
        return List.of(".gml", ".igml");
    }

    @Override
    public boolean recognises(XmlElement root) {
        return root.name().matches("IndoorFeatures|MultiLayeredGraph|PrimalSpaceFeatures");
    }

    @Override
    public boolean isFeature(XmlElement element) {
        return element.name().equals("cellSpaceMember") || element.name().equals("cellSpaceBoundaryMember");
    }

    @Override
    public void read(RawImport rawImport, XmlElement root) throws FileException {
        IndoorGmlReader.read(rawImport, root);
    }

    @Override
    public Optional<ProtectedWork> protectedWork() {
        return Optional.of(new ProtectedWork(
                "an IndoorGML floorplan",
                file -> file.isXmlOf("(?:\\w+:)?(?:IndoorFeatures|MultiLayeredGraph|PrimalSpaceFeatures)")));
    }
}
