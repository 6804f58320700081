package dev.enfilade.api;

import java.util.List;

/** A way between two places: its length on the plan, its line, the locations that it passes, and directions for it. */
public record Route(double metres, List<Position> points, List<String> locations, List<String> instructions) {
    /** In plan metres. */
    public record Position(int level, double x, double y) {}
}
