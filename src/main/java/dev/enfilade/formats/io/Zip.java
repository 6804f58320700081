package dev.enfilade.formats.io;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Reads the entries of a zip into memory, and never to disk; and writes one that is the same on every run. */
public final class Zip {
    public static final String EXTENSION = ".zip";
    private static final LocalDateTime STAMP = LocalDateTime.of(2000, 1, 1, 0, 0);

    private Zip() {}

    public static boolean recognises(InputFile input) {
        return input.head().startsWith("PK");
    }

    /** The entries whose names, in small letters and without their folders, are wanted. Those that macOS adds never are. */
    public static List<InputFile> read(Path file, Predicate<String> wanted) throws FileException {
        // A name that is not flagged as UTF-8 may be in any code page, and Latin-1 at least never fails.
        try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            Limits.ZIP_ENTRIES.check(zip.size(), file);
            List<InputFile> inputs = new ArrayList<>();
            int left = Limits.UNPACKED_BYTES.most();
            for (ZipEntry entry :
                    zip.stream().sorted(Comparator.comparing(ZipEntry::getName)).toList()) {
                String name = entry.getName().replaceFirst("(?s).*[/\\\\]", "");
                if (!entry.isDirectory()
                        && !entry.getName().contains("__MACOSX")
                        && !name.startsWith(".")
                        && wanted.test(name.toLowerCase(Locale.ROOT))) {
                    byte[] bytes = entry.getSize() > left ? null : unpack(zip, entry, left + 1);
                    if (bytes == null || bytes.length > left) {
                        throw Limits.UNPACKED_BYTES.exceeded(file);
                    }
                    left -= bytes.length;
                    inputs.add(new InputFile(pathOf(file, name), bytes));
                }
            }
            return inputs;
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw new FileException(file, "is a zip that is damaged, cut short or locked with a password", e);
        } catch (IOException e) {
            throw FileException.of(file, "read", e);
        }
    }

    /** A path to call an entry by. What this system's paths cannot hold is written as its number. */
    private static Path pathOf(Path zip, String name) {
        UnaryOperator<String> without = letters -> Pattern.compile(letters)
                .matcher(name)
                .replaceAll(letter -> "_" + Integer.toHexString(letter.group().codePointAt(0)));
        try {
            return zip.resolve(without.apply("[^\\p{L}\\p{M}\\p{N}_.() -]"));
        } catch (InvalidPathException e) {
            return zip.resolve(without.apply("[^\\w.() -]"));
        }
    }

    private static byte[] unpack(ZipFile zip, ZipEntry entry, int most) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            return in.readNBytes(most);
        }
    }

    /** A zip of some texts, by their names. */
    public static byte[] of(Map<String, String> texts) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> text : texts.entrySet()) {
                ZipEntry entry = new ZipEntry(text.getKey());
                entry.setTimeLocal(STAMP);
                zip.putNextEntry(entry);
                zip.write(text.getValue().getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
