package dev.enfilade.formats.recognition;

import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.util.List;
import java.util.Map;

/**
 * Where the floors that were found lie in their source.
 *
 * @param unit the metres in one of the source's units, on the first page that has rooms
 * @param layers what each of its layers was taken for
 */
public record Recognition(double unit, List<Floor> floors, Map<String, LayerRole> layers) {
    /**
     * One level of the plan.
     *
     * @param page from 0
     * @param unit the metres in one of that page's units
     * @param shift what was added to the page's points, in metres, to lay it over the other levels
     * @param faces those of the walls that were found, as the plan has them
     */
    public record Floor(int level, int page, double unit, Point shift, List<Segment> faces) {}
}
