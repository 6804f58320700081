package dev.enfilade.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NaturalOrderTest {
    @Test
    void numbersCountByValueAndCaseDoesNot() {
        List<String> sorted = List.of(
                "",
                "1.9",
                "1.10",
                "007",
                "attic",
                "Bath",
                "Room",
                "Room 2",
                "room 2a",
                "Room 10",
                "Room 99999999999999999999999",
                "Room A");
        List<String> shuffled = new ArrayList<>(sorted);
        Collections.shuffle(shuffled, new Random(1));

        shuffled.sort(NaturalOrder.NAMES);

        assertThat(shuffled).isEqualTo(sorted);
    }
}
