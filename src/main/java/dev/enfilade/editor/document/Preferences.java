package dev.enfilade.editor.document;

import dev.enfilade.formats.Formats;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.text.Numbers;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The designer's settings and recent files, kept between runs. None of it is worth an error, so what cannot be read is forgotten. */
public final class Preferences {
    private static final int MOST_RECENT = 10;

    private final Path file;
    private final Properties values = new Properties();

    public Preferences(Path folder) {
        this.file = folder.resolve("preferences.properties");
        try (Reader reader = Files.newBufferedReader(file)) {
            values.load(reader);
        } catch (IOException | IllegalArgumentException e) {
            values.clear();
        }
    }

    public Optional<String> text(String name) {
        return Optional.ofNullable(values.getProperty(name));
    }

    /** The numbers under a name, if there are just so many. */
    public Optional<double[]> numbers(String name, int count) {
        return text(name)
                .filter(text -> text.matches("(-?\\d{1,9}(\\.\\d+)?( |$)){" + count + "}"))
                .map(text -> Pattern.compile(" ")
                        .splitAsStream(text)
                        .mapToDouble(Double::parseDouble)
                        .toArray());
    }

    public void put(String name, String text) {
        values.setProperty(name, text);
    }

    public void put(String name, double... numbers) {
        put(
                name,
                Arrays.stream(numbers)
                        .mapToObj(number -> Numbers.format(Double.isFinite(number) ? number : 0, 4))
                        .collect(Collectors.joining(" ")));
    }

    /** The files last opened or saved, newest first. */
    public List<Path> recent() {
        List<Path> paths = new ArrayList<>();
        for (int i = 0; i < MOST_RECENT; i++) {
            try {
                text("recent." + i).map(Path::of).ifPresent(paths::add);
            } catch (InvalidPathException e) {
                values.remove("recent." + i);
            }
        }
        return paths;
    }

    public void noteRecent(Path used) {
        List<Path> paths = Stream.concat(Stream.of(used.toAbsolutePath().normalize()), recent().stream())
                .distinct()
                .limit(MOST_RECENT)
                .toList();
        IntStream.range(0, paths.size())
                .forEach(i -> put("recent." + i, paths.get(i).toString()));
    }

    /** Writes them out. Whether that worked. */
    public boolean store() {
        try {
            StringWriter text = new StringWriter();
            values.store(text, null);
            Files.createDirectories(file.toAbsolutePath().getParent());
            Formats.WRITER.write(file, text.toString());
            return true;
        } catch (IOException | FileException e) {
            return false;
        }
    }
}
