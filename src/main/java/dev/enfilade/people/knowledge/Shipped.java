package dev.enfilade.people.knowledge;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;

/** The data files of this package. */
final class Shipped {
    private Shipped() {}

    /** Without blank lines and comments. */
    static Stream<String> lines(String name) {
        try (InputStream in = requireNonNull(Shipped.class.getResourceAsStream("/dev/enfilade/knowledge/" + name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
