package dev.enfilade.formats.inform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.plan.Direction;
import dev.enfilade.story.Narration;
import dev.enfilade.story.Story;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InformWriterTest {
    @Test
    void roomsAreRegionsUnderReadableNamesAndHeadings() {
        Story story = Narration.of(Plans.twoRooms().with(Plans.quest(1, 1, Direction.EAST, "r2", 5)))
                .story();

        assertThat(InformWriter.write(story, story.missions().get(0)))
                .contains(
                        "Chapter - Kitchen",
                        "Kitchen-room is an indoor room. It is in Ground-floor.",
                        "Hall-Kitchen-door is a leaf-door. It is east of Hall-area and west of Kitchen-area.",
                        "The facing is east.",
                        "The goal is Kitchen-room.")
                .doesNotContain("<<");
    }

    @Test
    void theDesignersTextStaysText() {
        assertThat(InformText.quoted("\"[x]\" it's\né 会"))
                .isEqualTo(
                        "\"[quotation mark][bracket]x[close bracket][quotation mark] it[']s[line break]é [unicode 20250]\"");
    }

    @Test
    void namesThatInformWouldConfuseAreNumbered() {
        SourceNames names = new SourceNames();

        assertThat(Stream.of("Café", "CAFE", "会議室").map(name -> names.give("room", name, name)))
                .containsExactly("Cafe-room", "CAFE-room-2", "Unnamed-room");
    }
}
