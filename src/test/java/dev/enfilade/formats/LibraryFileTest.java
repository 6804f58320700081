package dev.enfilade.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.plan.Plan;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryFileTest {
    @TempDir
    Path folder;

    @Test
    void aLibraryIsReadInAnyUnicodeEncodingAndWithSpacesThatDoNotBreak() throws Exception {
        Path file = folder.resolve("mine.furniture");
        String text = "\uFEFFclass harp\r\n  size 0.6 0.9 1.7\r\n  name pedal harp\r\n".replace(' ', '\u00A0');
        for (String encoding : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE")) {
            Files.writeString(file, text, Charset.forName(encoding));
            assertThat(Catalogue.with(List.of(LibraryFile.read(file, Plan.EMPTY)))
                            .find("harp")
                            .orElseThrow()
                            .name())
                    .isEqualTo("pedal harp");
        }
        Files.writeString(file, "\n");
        assertThatThrownBy(() -> LibraryFile.read(file, Plan.EMPTY)).hasMessageEndingWith("is empty");
    }
}
