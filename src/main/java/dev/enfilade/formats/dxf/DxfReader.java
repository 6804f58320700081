package dev.enfilade.formats.dxf;

import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.InputFile;
import java.util.regex.Pattern;

/**
 * Reads a floorplan from an ASCII DXF drawing, in three steps. {@link DxfFile} and {@link BlockExpansion} find the lines and texts
 * that the file shows, {@link SortedDrawing} sorts and scales them, and {@link RoomFinder} recognises rooms and doors in them.
 */
public final class DxfReader {
    private DxfReader() {}

    public static boolean recognises(InputFile input) {
        return Pattern.compile("(0\\s+SECTION|999\\s*\\R)")
                .matcher(input.head())
                .lookingAt();
    }

    public static void read(RawImport rawImport, InputFile input) throws FileException {
        new RoomFinder(rawImport, SortedDrawing.of(DxfFile.read(input, rawImport.work()), rawImport)).findRooms();
    }
}
