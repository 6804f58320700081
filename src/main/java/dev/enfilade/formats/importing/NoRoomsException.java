package dev.enfilade.formats.importing;

import dev.enfilade.formats.io.FileException;
import java.util.List;

/** A file that was read, and in which nothing was taken for a room. Mapping its layers otherwise may help. */
public final class NoRoomsException extends FileException {
    private static final long serialVersionUID = 1;

    private final transient List<ImportResult.Layer> layers;

    public NoRoomsException(RawImport rawImport, String why) {
        super(rawImport.file(), "has no rooms" + why);
        this.layers = List.copyOf(rawImport.layers.values());
    }

    public List<ImportResult.Layer> layers() {
        return layers;
    }
}
