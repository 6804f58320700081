package dev.enfilade.formats.dxf;

import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.InputFile;
import dev.enfilade.formats.spi.ImportFormat;
import dev.enfilade.formats.spi.ProtectedWork;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** CAD drawings in ASCII DXF, which are read in three steps. {@link DxfFile} and {@link BlockExpansion} find the lines and texts
 * that the file shows, {@link DxfDrawing} sorts and scales them, and the {@link Recogniser} finds rooms and doors in them. */
public final class DxfFormat implements ImportFormat.OfBytes {
    private static final Pattern START = Pattern.compile("0\\s+SECTION|999\\s*\\R");
    private static final Pattern BINARY = Pattern.compile("\\A(?:AC1\\d{3}|AutoCAD Binary DXF)");

    @Override
    public String title() {
        return "DXF";
    }

    @Override
    public List<String> extensions() {
        return List.of(".dxf");
    }

    @Override
    public boolean recognises(InputFile input) {
        return START.matcher(input.head()).lookingAt();
    }

    @Override
    public void refuseRelative(InputFile input) throws FileException {
        if (BINARY.matcher(input.head()).lookingAt()) {
            throw new FileException(
                    input.file(), "is a binary DXF or a DWG file. Save it from your CAD program as ASCII DXF");
        }
    }

    @Override
    public void read(RawImport rawImport, InputFile input) throws FileException {
        DxfDrawing.read(DxfFile.read(input, rawImport.work()), rawImport);
    }

    @Override
    public Optional<ProtectedWork> protectedWork() {
        return Optional.of(new ProtectedWork(
                "a CAD drawing",
                file -> file.isPlain()
                        && (file.headHas(BINARY.pattern()) || file.has("(?m)^ *+0\\s++SECTION\\s++2\\s")),
                ".dxf",
                ".dwg"));
    }
}
