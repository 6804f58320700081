package dev.enfilade.survey;

import dev.enfilade.formats.FileException;
import java.util.List;

/** A file that was read, and in which nothing was taken for a room. Mapping its layers otherwise may help. */
public final class NoRoomsException extends FileException {
    private static final long serialVersionUID = 1;

    private final transient List<Imported.Layer> layers;

    public NoRoomsException(Survey survey, String why) {
        super(survey.file(), "has no rooms" + why);
        this.layers = List.copyOf(survey.layers.values());
    }

    public List<Imported.Layer> layers() {
        return layers;
    }
}
