package dev.enfilade.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text files that ship with the product. */
public final class Resources {
    private Resources() {}

    public static String text(String name) {
        try (InputStream in = requireNonNull(Resources.class.getResourceAsStream("/dev/enfilade/" + name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The lines of a data file, without those that are blank or begin with {@code #}. */
    public static Stream<String> dataLines(String name) {
        return Arrays.stream(text(name).split("\r?\n", -1)).filter(line -> !line.isBlank() && !line.startsWith("#"));
    }

    public static Map<String, String> properties(String name) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(text(name)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return properties.stringPropertyNames().stream()
                .collect(Collectors.toUnmodifiableMap(key -> key, properties::getProperty));
    }

    /** The release that is running, as its jar says. */
    public static String version() {
        return Objects.requireNonNullElse(
                Resources.class.getPackage().getImplementationVersion(), "(development build)");
    }
}
