package dev.enfilade.formats.importing;

import dev.enfilade.plan.settings.Georeference;
import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The designer's choices for an import, such as its units and layers. They override what the file claims and what is guessed.
 *
 * @param crs {@code metres} or a system's name; else empty
 * @param unit metres to one of the file's units; 0 to leave that to the file
 * @param roles by the layer's name, in small letters
 * @param nameProperty the one that holds names; empty for any usual one
 * @param origin where on Earth to put a local plan
 */
@RecordBuilder
public record ImportChoices(
        String crs,
        double unit,
        Map<String, LayerRole> roles,
        String nameProperty,
        String levelProperty,
        Inference doors,
        Georeference.@Nullable Origin origin)
        implements ImportChoicesBuilder.With {
    public static final ImportChoices USUAL = new ImportChoices("", 0, Map.of(), "", "", Inference.AUTO, null);

    /** Whether doors are made up for rooms that cannot be reached. */
    public enum Inference {
        /** Only if most rooms have no door. */
        AUTO,
        ON,
        OFF
    }

    public ImportChoices {
        if (!crs.matches("(?i)|metres|EPSG:\\d{1,9}")) {
            throw new RefusalException("a coordinate system is metres or EPSG:n, not " + crs);
        }
        if (unit != 0 && !(unit >= 1e-6 && unit <= 1e4)) {
            throw new RefusalException("a unit is from a millionth of a metre to 10,000 metres");
        }
        crs = crs.toUpperCase(Locale.ROOT).replace("METRES", "metres");
        roles = roles.entrySet().stream()
                .collect(Collectors.toUnmodifiableMap(
                        entry -> entry.getKey().toLowerCase(Locale.ROOT),
                        Map.Entry::getValue,
                        (first, second) -> second));
    }

    public ImportChoices withRole(String layer, LayerRole role) {
        Map<String, LayerRole> more = new HashMap<>(roles);
        more.put(layer.toLowerCase(Locale.ROOT), role);
        return withRoles(more);
    }
}
