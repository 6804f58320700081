package dev.enfilade.formats.dxf;

import dev.enfilade.formats.Decimals;
import dev.enfilade.formats.FileException;
import dev.enfilade.geometry.Point;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One record of a DXF file: its type, and the values of its group codes in order. */
record Entity(Path file, int line, String type, List<Group> groups) {
    record Group(int code, String value) {}

    /** The first value under a code; empty if there is none. */
    String text(int code) {
        for (Group group : groups) {
            if (group.code == code) {
                return group.value.strip();
            }
        }
        return "";
    }

    double number(int code, double absent) throws FileException {
        return text(code).isEmpty() ? absent : number(text(code));
    }

    double number(String written) throws FileException {
        return Decimals.parse(written)
                .orElseThrow(() -> new FileException(
                        file,
                        "the " + type + " at line " + line + " has “" + Decimals.shortened(written.strip())
                                + "” where there should be a number"));
    }

    boolean has(int code, int flag) throws FileException {
        return ((int) number(code, 0) & flag) != 0;
    }

    /** The point whose x is under a code. */
    Point point(int code) throws FileException {
        return new Point(number(code, 0), number(code + 10, 0));
    }

    /** All the points whose x is under a code. */
    List<Point> points(int code) throws FileException {
        List<Point> points = new ArrayList<>();
        for (int i = 1; i < groups.size(); i++) {
            if (groups.get(i - 1).code == code && groups.get(i).code == code + 10) {
                points.add(new Point(number(groups.get(i - 1).value), number(groups.get(i).value)));
            }
        }
        return points;
    }
}
