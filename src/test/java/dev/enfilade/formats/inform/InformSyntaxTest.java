package dev.enfilade.formats.inform;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class InformSyntaxTest {
    private static List<String> runs(String source) {
        return InformSyntax.runs(source).stream()
                .map(run -> run.kind() + " " + source.substring(run.start(), run.end()))
                .toList();
    }

    @Test
    void textCommentsHeadingsAndInclusionsAreToldApart() {
        assertThat(runs("Part one\n\n[a \"b [c]] say \"x [y] z\" (- \"[ -)\nPart of it"))
                .containsExactly(
                        "HEADING Part one",
                        "CODE \n\n",
                        "COMMENT [a \"b [c]]",
                        "CODE  say ",
                        "TEXT \"x ",
                        "SUBSTITUTION [y]",
                        "TEXT  z\"",
                        "CODE  ",
                        "INCLUSION (- \"[ -)",
                        "CODE \nPart of it");
    }

    @Test
    void theRunsCoverAnyText() {
        Random random = new Random(21);
        List<String> pieces = List.of("[", "]", "\"", "(-", "-)", "\n\n", "Book ", "a-room", " ");
        for (int i = 0; i < 2000; i++) {
            String source =
                    random.ints(i % 12, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
            assertThat(InformSyntax.runs(source).stream()
                            .map(run -> source.substring(run.start(), run.end()))
                            .collect(Collectors.joining()))
                    .isEqualTo(source);
        }
    }

    @Test
    void aNameIsAWholeWordOutsideCommentsAndText() {
        assertThat(InformSyntax.names("Hall-2-area, hall-roomy, é-a-room, a-room-key [b-room] \"c-room [d-ROOM]\""))
                .map(MatchResult::group)
                .containsExactly("Hall-2-area", "d-ROOM");
    }
}
