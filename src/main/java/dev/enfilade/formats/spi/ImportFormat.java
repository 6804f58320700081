package dev.enfilade.formats.spi;

import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.InputFile;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.formats.io.XmlElement;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A format of other programs that a plan can be made from. It is read as {@linkplain OfBytes bytes}, {@linkplain Xml XML} or {@linkplain
 * OfJson JSON}, and puts what it finds in a {@link RawImport}, which the one clean-up then makes into a plan. Content decides the format
 * of a file. Extensions only choose the files that a dialog shows and that are tried in a folder or a zip.
 */
public sealed interface ImportFormat extends Format {
    /** The extensions that only its files have, in small letters and with the dot. */
    List<String> extensions();

    /** The extensions that other files have too. In a folder, such a file is tried only if there is no likelier one. */
    default List<String> sharedExtensions() {
        return List.of();
    }

    /** The extensions of its files if they are pictures. In a folder, one is tried only if nothing else there could be a plan. */
    default List<String> pictureExtensions() {
        return List.of();
    }

    /** The extensions of the zips that its files come in. */
    default List<String> zipExtensions() {
        return List.of();
    }

    /** Whether a name, in small letters, marks a file or a zip as one of this format. */
    default boolean ownsName(String name) {
        return Stream.concat(extensions().stream(), zipExtensions().stream()).anyMatch(name::endsWith);
    }

    /** The one entry to read of a zip that is in this format, given the names of all its entries in small letters. */
    default Optional<String> mainEntry(Path zip, List<String> names) throws FileException {
        return Optional.empty();
    }

    /** Refuses, with advice, a file in a related form that cannot be read. It is asked only about files that are not XML or a zip. */
    default void refuseRelative(InputFile input) throws FileException {}

    /** The same for a file that has proved to be JSON. */
    default void refuseRelative(JsonValue file) throws FileException {}

    /** Every format that can be imported has to decide this, since its files are usually someone's work. */
    @Override
    Optional<ProtectedWork> protectedWork();

    /** A format that parses a file by itself. One file is a whole building. */
    non-sealed interface OfBytes extends ImportFormat {
        boolean recognises(InputFile input);

        void read(RawImport rawImport, InputFile input) throws FileException;
    }

    /** A format in XML. One file is a whole building. */
    non-sealed interface OfXml extends ImportFormat {
        @Override
        default List<String> sharedExtensions() {
            return List.of(".xml");
        }

        boolean recognises(XmlElement root);

        /** Whether an element counts towards the limit on features, which is checked before the file's tree is built. */
        boolean isFeature(XmlElement element);

        void read(RawImport rawImport, XmlElement root) throws FileException;
    }

    /** A format in JSON. Several files may make up one building. */
    non-sealed interface OfJson extends ImportFormat {
        @Override
        default List<String> sharedExtensions() {
            return List.of(".json");
        }

        /** Whether a file holds features in this format. A dialect leaves that to the format that it is a dialect of. */
        default boolean holdsFeatures(JsonValue file) {
            return false;
        }

        /** Whether a name is that of a file that holds no features, and is read with those that do. */
        default boolean isCompanion(String name) {
            return false;
        }

        /** Whether some files are together in this format. Of two formats that say so, the later in the list is taken as a dialect and wins. */
        boolean recognises(List<JsonValue> files);

        void read(RawImport rawImport, List<JsonValue> files) throws FileException;
    }
}
