package dev.enfilade.formats.dxf;

import dev.enfilade.formats.io.FileException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The layers of a DXF file: how each is spelled, and whether it is shown. */
final class LayerTable {
    /**
     * A layer. What lies on one that is off is hidden. One that is frozen also hides the whole of every block that is
     * inserted on it.
     */
    record Layer(String name, boolean off, boolean frozen, String lineType) {
        boolean isHidden() {
            return off || frozen;
        }
    }

    private final Map<String, Layer> layers = new HashMap<>();

    private final Set<String> broken = new HashSet<>();

    void define(DxfEntity entry) throws FileException {
        layers.put(
                DxfFile.key(entry.text(2)),
                new Layer(TextCodes.name(entry.text(2)), entry.number(62, 1) < 0, entry.has(70, 1), entry.text(6)));
    }

    void defineLineType(DxfEntity entry) throws FileException {
        if (entry.number(73, 0) > 0) {
            broken.add(DxfFile.key(entry.text(2)));
        }
    }

    /** Whether an entity on a layer is drawn with dashes or dots. */
    boolean isBroken(DxfEntity entity, Layer layer) {
        String own = entity.text(6);
        return broken.contains(DxfFile.key(own.isEmpty() || own.equalsIgnoreCase("ByLayer") ? layer.lineType : own));
    }

    /** A layer need not be in the table, and is then shown. */
    Layer named(String name) {
        return layers.computeIfAbsent(DxfFile.key(name), key -> new Layer(TextCodes.name(name), false, false, ""));
    }
}
