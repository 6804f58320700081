package dev.enfilade;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
    @TempDir
    Path scratch;

    private Run java(String input, Object... arguments) throws Exception {
        Stream<Object> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java"), "-cp", System.getProperty("java.class.path"));
        return Run.process(
                scratch, input, Stream.concat(java, Arrays.stream(arguments)).toArray());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withoutADisplayThePlanIsPlayedInTheTerminal() throws Exception {
        Run run = java("go left\n", Main.class.getName(), Plans.SAMPLE);

        assertThat(run.err()).contains("there is no display");
        assertThat(run.out()).contains("Entrance hall", "(first opening the door to Library)");
        assertThat(run.status()).isZero();
    }

    @Test
    void commandsLoadNoJavaFx() throws Exception {
        Run run = java("", "-verbose:class", Main.class.getName(), "check", Plans.SAMPLE);

        assertThat(run.out()).contains("dev.enfilade.cli.CheckCommand").doesNotContain(" javafx.");
    }
}
