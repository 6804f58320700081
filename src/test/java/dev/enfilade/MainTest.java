package dev.enfilade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.formats.enfilade.PlanFile;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    @TempDir
    Path scratch;

    private Run java(String input, Object... arguments) throws Exception {
        Stream<Object> java = Stream.of(JAVA, "-cp", System.getProperty("java.class.path"));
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
    void aCommandInItsOwnProcessKeepsItsArgumentsStreamsAndStatus() throws Exception {
        Path plan = Files.writeString(
                scratch.resolve("my plan.enfilade"),
                PlanFile.write(Plans.twoRooms().with(Plans.door("d1", 3, 2))));

        Run run = java("", Main.class.getName(), "check", plan);

        assertThat(run).isEqualTo(Run.enfilade("", "check", plan));
        assertThat(run.status()).isEqualTo(1);
    }

    /** Runs the program with a standard input that fails as a fault would. */
    static final class Faulty {
        public static void main(String[] arguments) throws InterruptedException {
            System.setIn(new InputStream() {
                @Override
                public int read() {
                    throw new IllegalArgumentException("a library's own words");
                }

                @Override
                public int read(byte[] bytes, int from, int length) {
                    return read();
                }
            });
            Main.main(arguments);
        }

        private Faulty() {}
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFaultIsLoggedInTheDataFolderAndARefusalIsNot() throws Exception {
        Path log = scratch.resolve("data/enfilade/faults.log");

        Run refused = java("", Faulty.class.getName(), "play", Plans.SAMPLE, "--quest", "Nothing");
        assertThat(refused.err()).startsWith("enfilade: no quest is called Nothing");
        assertThat(log).doesNotExist();

        Run run = java("", Faulty.class.getName(), "play", Plans.SAMPLE);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err())
                .contains("went wrong inside Enfilade", log.toString())
                .hasLineCount(1);
        assertThat(log).content().contains("a library's own words", "at dev.enfilade.cli.PlayCommand.call");

        assertThat(java("", Faulty.class.getName(), "play", Plans.SAMPLE, "--debug")
                        .err())
                .contains(log.toString(), "at dev.enfilade.cli.PlayCommand.call");
    }

    /** Runs commands in the C locale, in which $E is the program and $N a name that is not ASCII. */
    private Run inTheCLocale(String script) throws Exception {
        Files.writeString(scratch.resolve("plain.enfilade"), PlanFile.write(Plans.twoRooms()));
        return Run.process(
                scratch,
                "",
                "/bin/sh",
                "-c",
                "cd \"$0\"; export LC_ALL=C CLASSPATH=\"$2\"; E=\"$1 dev.enfilade.Main\"; N=$(printf 'caf\\303\\251 %%s'); "
                        + script,
                scratch,
                JAVA,
                System.getProperty("java.class.path"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aNameThatTheCLocaleCannotSpellIsExplained() throws Exception {
        Run explained = inTheCLocale(
                "$E export plain.enfilade --to svg -o \"$N.svg\"; $E check \"$N.enfilade\"; $E \"$N.enfilade\"");
        assertThat(explained.err().lines().filter(line -> line.contains("locale cannot spell")))
                .hasSize(3);
        assertThat(explained.err())
                .contains("locale cannot spell", "LC_ALL=C.UTF-8")
                .doesNotContain("Exception");
    }

    @Test
    void commandsLoadNoJavaFx() throws Exception {
        Run run = java("", "-verbose:class", Main.class.getName(), "check", Plans.SAMPLE);

        assertThat(run.out()).contains("dev.enfilade.cli.CheckCommand").doesNotContain(" javafx.");
    }
}
