package dev.enfilade.formats.importing;

import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import java.util.List;

/**
 * A plan as read from someone else's file.
 *
 * @param problems the report
 * @param layers what the file sorts its features into
 * @param properties the names of those that its features have
 * @param reading what its numbers were taken for, in words
 */
public record ImportResult(
        Plan plan, List<Problem> problems, String format, List<Layer> layers, List<String> properties, String reading) {
    /** Features that are treated alike: a layer, a category or a tag. */
    public record Layer(String name, int count, LayerRole role) {}
}
