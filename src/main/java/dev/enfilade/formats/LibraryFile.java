package dev.enfilade.formats;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.InputFile;
import dev.enfilade.formats.io.UnicodeText;
import dev.enfilade.formats.spi.ProtectedWork;
import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.catalogue.LibraryException;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.FurnitureLibrary;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/** Reads a designer's furniture library into a plan. */
public final class LibraryFile {
    public static final String EXTENSION = ".furniture";

    static final ProtectedWork WORK = new ProtectedWork(
            "a furniture library",
            file -> file.isPlain()
                    && file.has("(?m)^(?:class|plan|block|house) [\\p{L}\\d-]++(?: *+: *+[\\p{L}\\d-]++)? *+\\R[ \t]"),
            EXTENSION);

    private static final int MOST_BYTES = 1_000_000;

    private LibraryFile() {}

    /** A library, once it is known to have no mistake when it joins a plan's others. */
    public static FurnitureLibrary read(Path file, Plan plan) throws FileException {
        InputFile input = InputFile.read(file);
        if (input.bytes().length > MOST_BYTES) {
            throw new FileException(file, "is over 1 MB, which is too large for a furniture library");
        }
        try (Reader reader = UnicodeText.reader(new ByteArrayInputStream(input.bytes()))) {
            String text = IOUtils.toString(reader);
            if (text.isBlank()) {
                throw new FileException(file, "is empty");
            }
            FurnitureLibrary library = new FurnitureLibrary(String.valueOf(file.getFileName()), text);
            Catalogue.with(plan.withLibrary(library).libraries());
            return library;
        } catch (IOException e) {
            throw new FileException(file, "is not text in UTF-8. Save it again as UTF-8", e);
        } catch (LibraryException e) {
            throw new FileException(
                    file,
                    String.valueOf(e.getMessage()).replaceFirst("^" + Pattern.quote(file.getFileName() + ", "), ""),
                    e);
        }
    }
}
