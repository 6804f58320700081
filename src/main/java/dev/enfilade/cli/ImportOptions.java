package dev.enfilade.cli;

import dev.enfilade.formats.importing.DrawingUnit;
import dev.enfilade.formats.importing.ImportChoices;
import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.plan.settings.Georeference;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.RefusalException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a file is imported. They are the same choices that the import dialog offers. */
final class ImportOptions {
    @Option(
            names = "--crs",
            paramLabel = "metres|EPSG:n",
            description = "What the coordinates are, whatever the file claims.")
    private String crs = "";

    @Option(
            names = "--units",
            paramLabel = "UNIT",
            description = "m, cm, mm, in, ft, or the metres in one of the file's units.")
    private String units = "";

    @Option(
            names = "--layer",
            paramLabel = "NAME=ROLE",
            description = "Take a layer for room, corridor, stairs, lift, door, window, wall, label, landmark or skip.")
    private List<String> layers = new ArrayList<>();

    @Option(names = "--name-property", paramLabel = "NAME", description = "The property that holds names.")
    private String nameProperty = "";

    @Option(names = "--level-property", paramLabel = "NAME", description = "The property that holds levels.")
    private String levelProperty = "";

    @Option(
            names = "--infer-doors",
            paramLabel = "auto|on|off",
            description = "Make up doors for rooms with no way in; by default only if most have none.")
    private String inference = "auto";

    @Option(names = "--origin", paramLabel = "LAT,LON", description = "Where on Earth the plan's point 0,0 is.")
    private String origin = "";

    @Option(
            names = "--bearing",
            paramLabel = "DEGREES",
            description = "With --origin: which way the plan's y axis points, clockwise from north.")
    private @Nullable Double bearing;

    ImportChoices choices() {
        if (bearing != null && origin.isEmpty()) {
            throw new RefusalException("--bearing needs --origin");
        }
        Map<String, LayerRole> roles = new LinkedHashMap<>();
        for (String layer : layers) {
            int split = layer.lastIndexOf('=');
            roles.put(
                    layer.substring(0, Math.max(0, split)),
                    Keyword.parse(LayerRole.class, layer.substring(split + 1))
                            .filter(role -> split > 0)
                            .orElseThrow(() -> new RefusalException("--layer takes a name, = and one of "
                                    + Keyword.choices(LayerRole.class) + "; not " + layer)));
        }
        ImportChoices.Inference doors = Keyword.parse(ImportChoices.Inference.class, inference)
                .orElseThrow(() -> new RefusalException("--infer-doors takes auto, on or off, not " + inference));
        return new ImportChoices(
                crs,
                units.isEmpty() ? 0 : DrawingUnit.parse(units),
                roles,
                nameProperty,
                levelProperty,
                doors,
                origin.isEmpty() ? null : Georeference.Origin.parse(origin, bearing == null ? 0 : bearing));
    }
}
