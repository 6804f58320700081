package dev.enfilade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryTest {
    @Test
    void theManualsExampleRunsWithoutJavaFx(@TempDir Path scratch) throws Exception {
        String example =
                Files.readString(Path.of("docs", "library.md")).replaceFirst("(?s).*?```java\n(.*?)```.*", "$1");
        Path source = Files.writeString(scratch.resolve("Example.java"), """
                import dev.enfilade.api.*;
                import dev.enfilade.locations.*;
                import dev.enfilade.plan.*;
                import java.nio.file.Path;
                import java.util.Set;
                class Example { public static void main(String[] arguments) throws Exception { %s } }
                """.formatted(example));
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.contains("javafx") && !entry.contains("openjfx"))
                .collect(Collectors.joining(File.pathSeparator));

        Run run = Run.process(
                scratch, "", Path.of(System.getProperty("java.home"), "bin", "java"), "-cp", classPath, source);

        assertThat(run.out().lines())
                .as(run.err())
                .containsExactly(
                        "[Withy End, The Old Oak, Murmuring Wood, Heron Hill, Guardroom, Roost]",
                        "The thief hears Text[text=uneasy]",
                        "[Heron Hill, Guardroom, Roost]",
                        "The Old Oak");
    }
}
