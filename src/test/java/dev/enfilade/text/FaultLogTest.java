package dev.enfilade.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FaultLogTest {
    @TempDir
    Path folder;

    @AfterEach
    void forgetTheFile() {
        FaultLog.keepIn(Optional::empty);
    }

    private Path keepIn(String name) {
        Path log = folder.resolve(name);
        FaultLog.keepIn(() -> Optional.of(log));
        return log;
    }

    @Test
    void aRefusalIsToldAsItIsAndNotLogged() {
        Path log = keepIn("faults.log");

        assertThat(FaultLog.explain(new RefusalException("a door needs a wall")))
                .isEqualTo("a door needs a wall");
        assertThat(log).doesNotExist();
    }

    @Test
    void anyOtherExceptionIsLoggedWithItsCauseInTheFileThatIsNamed() {
        Path log = keepIn("new/faults.log");

        String told = FaultLog.explain(new IllegalArgumentException("not closed", new ArithmeticException("by zero")));

        assertThat(told).startsWith("something went wrong inside Enfilade").endsWith(log.toString());
        assertThat(log).content(UTF_8).contains("not closed", "by zero", "at dev.enfilade.text.FaultLogTest");
    }

    @Test
    void theLogIsBoundedAndAlwaysHoldsTheLatestFault() throws IOException {
        Path log = keepIn("faults.log");

        for (int i = 0; i < 100; i++) {
            assertThat(FaultLog.explain(new IllegalStateException("number " + i + "x".repeat(100_000))))
                    .hasSizeLessThan(400 + log.toString().length());
            assertThat(Files.readString(log)).contains("number " + i + "x");
        }

        assertThat(folder.toFile().listFiles())
                .hasSize(2)
                .allMatch(file -> file.length() < FaultLog.MOST_BYTES + 2 * FaultLog.LONGEST_ENTRY);
    }

    @Test
    void aLogThatCannotBeWrittenIsNotNamed() throws IOException {
        Files.writeString(folder.resolve("taken"), "");
        keepIn("taken/faults.log");

        assertThat(FaultLog.explain(new IllegalStateException("odd")))
                .contains("odd")
                .doesNotContain("faults.log");
    }
}
