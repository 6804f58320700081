package dev.enfilade.formats.sweethome;

import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.InputFile;
import dev.enfilade.formats.io.XmlElement;
import dev.enfilade.formats.spi.ImportFormat;
import dev.enfilade.formats.spi.ProtectedWork;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Sweet Home 3D's files, which are zips. Only the entry {@code Home.xml} is read, and it may also be given by itself. */
public final class SweetHomeFormat implements ImportFormat.OfXml {
    private static final String HOME = "home.xml";
    private static final String SERIALISED = "\u00AC\u00ED";

    @Override
    public String title() {
        return "Sweet Home 3D";
    }

    @Override
    public List<String> extensions() {
        return List.of();
    }

    @Override
    public List<String> zipExtensions() {
        return List.of(".sh3d");
    }

    @Override
    public boolean ownsName(String name) {
        return name.equals(HOME) || name.endsWith(".sh3d");
    }

    @Override
    public Optional<String> mainEntry(Path zip, List<String> names) throws FileException {
        if (names.contains("home") && !names.contains(HOME)) {
            throw tooOld(zip);
        }
        return Optional.of(HOME).filter(names::contains);
    }

    @Override
    public void refuseRelative(InputFile input) throws FileException {
        if (input.head().startsWith(SERIALISED)) {
            throw tooOld(input.file());
        }
    }

    /** The older form is Java serialisation, which can run code when it is read. */
    private static FileException tooOld(Path file) {
        return new FileException(
                file,
                "is a Sweet Home 3D file without Home.xml. Open it in Sweet Home 3D 5.3 or later and save it again");
    }

    @Override
    public boolean recognises(XmlElement root) {
        return root.name().equals("home");
    }

    @Override
    public boolean isFeature(XmlElement element) {
        return SweetHomeReader.isFeature(element);
    }

    @Override
    public void read(RawImport rawImport, XmlElement root) throws FileException {
        SweetHomeReader.read(rawImport, root);
    }

    @Override
    public Optional<ProtectedWork> protectedWork() {
        return Optional.of(new ProtectedWork(
                "a Sweet Home 3D plan",
                file -> file.isXmlOf("home") || (file.isZip() && file.has("Home(?:\\.xml|PK)")),
                ".sh3d"));
    }
}
