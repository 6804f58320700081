package dev.enfilade.formats.dxf;

import dev.enfilade.formats.FileException;
import dev.enfilade.formats.Input;
import dev.enfilade.survey.Survey;
import java.util.regex.Pattern;

/**
 * Reads a floorplan from an ASCII DXF drawing, in three steps. {@link DxfFile} and {@link Expansion} find the lines and texts
 * that the file shows, {@link Drawing} sorts and scales them, and {@link RoomFinder} recognises rooms and doors in them.
 */
public final class DxfReader {
    private DxfReader() {}

    public static boolean recognises(Input input) {
        return Pattern.compile("(0\\s+SECTION|999\\s*\\R)")
                .matcher(input.head())
                .lookingAt();
    }

    public static void read(Survey survey, Input input) throws FileException {
        new RoomFinder(survey, Drawing.of(DxfFile.read(input, survey.work()), survey)).findRooms();
    }
}
