package dev.enfilade.formats.raster;

import dev.enfilade.drawing.PictureDecoder;
import dev.enfilade.formats.importing.NoRoomsException;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.InputFile;
import dev.enfilade.formats.recognition.Drawing;
import dev.enfilade.formats.recognition.Recogniser;
import dev.enfilade.formats.recognition.Recognition;
import dev.enfilade.formats.spi.ImportFormat;
import dev.enfilade.formats.spi.ProtectedWork;
import dev.enfilade.formats.tracing.PictureTracer;
import dev.enfilade.formats.tracing.TextReader;
import dev.enfilade.formats.tracing.Underlays;
import dev.enfilade.geometry.Box;
import dev.enfilade.text.Numbers;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** A floorplan as a PNG or a JPEG picture, which is traced and then recognised. */
public final class RasterFormat implements ImportFormat.OfBytes {
    private static final List<byte[]> SIGNATURES =
            List.of(HexFormat.of().parseHex("89504E47"), HexFormat.of().parseHex("FFD8FF"));

    @Override
    public String title() {
        return "picture";
    }

    @Override
    public List<String> extensions() {
        return List.of();
    }

    @Override
    public List<String> pictureExtensions() {
        return List.of(".png", ".jpg", ".jpeg");
    }

    @Override
    public boolean recognises(InputFile input) {
        return SIGNATURES.stream()
                .anyMatch(start -> input.bytes().length > start.length
                        && Arrays.equals(start, 0, start.length, input.bytes(), 0, start.length));
    }

    @Override
    public void read(RawImport rawImport, InputFile input) throws FileException {
        PictureDecoder.Bitmap picture;
        try {
            picture = PictureDecoder.bitmap(input.bytes());
        } catch (IOException e) {
            throw new FileException(input.file(), String.valueOf(e.getMessage()), e);
        }
        Drawing drawing =
                PictureTracer.trace(picture.pixels(), rawImport.work()).scaled(picture.step());
        Recognition found =
                Recogniser.read(List.of(drawing), rawImport.choices().unit(), rawImport);
        if (found.floors().isEmpty()) {
            throw new NoRoomsException(
                    rawImport,
                    ": it does not look like a floorplan, or its walls are too faint or too broken to enclose one. In the editor it can still be traced by hand");
        }
        TextReader.tellIfNoNames(List.of(drawing), rawImport.report());
        Box whole = new Box(
                0,
                0,
                (double) picture.pixels().getWidth() * picture.step(),
                (double) picture.pixels().getHeight() * picture.step());
        Underlays.lay(rawImport, found, input, page -> whole);
        rawImport.readAs("pixels of " + Numbers.format(found.unit(), 5) + " m");
    }

    /** Enfilade's own pictures are PNG too, and exporting one again replaces the last. */
    @Override
    public Optional<ProtectedWork> protectedWork() {
        return Optional.empty();
    }
}
