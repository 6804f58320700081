package dev.enfilade.formats.inform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Story;
import dev.enfilade.plan.Direction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InformWriterTest {
    @Test
    void roomsAreRegionsUnderReadableNamesAndHeadings() {
        Story story = Narration.of(Plans.twoRooms().with(Plans.quest(1, 1, Direction.EAST, "r2", 5)))
                .story();

        assertThat(InformWriter.write(story, story.quests().get(0)))
                .contains(
                        "Chapter - Kitchen",
                        "Kitchen-room is an indoor room.",
                        "Kitchen-room is in Ground-floor.",
                        "Hall-Kitchen-door is east of Hall-area and west of Kitchen-area.",
                        "The facing is east.",
                        "reach-task\tnothing\tKitchen-room")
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
        Story story = Narration.of(Plans.of(
                        Plans.room("r1", "Café", 0, 0, 4, 4),
                        Plans.room("r2", "CAFE", 4, 0, 8, 4),
                        Plans.room("r3", "会議室", 8, 0, 12, 4)))
                .story();
        SourceNames names = new SourceNames(story, "");
        assertThat(Stream.of("r1", "r2", "r3").map(id -> names.of("room", id)))
                .containsExactly("Cafe-room", "CAFE-2-room", "Unnamed-room");
    }
}
