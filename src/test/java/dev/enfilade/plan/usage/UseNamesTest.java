package dev.enfilade.plan.usage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.text.Resources;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UseNamesTest {
    @Test
    void everyNameInTheTableGivesItsUse() {
        List<String> lines = Resources.text("text/uses.txt")
                .lines()
                .filter(line -> line.matches("\\w.*"))
                .toList();

        assertThat(lines)
                .hasSizeGreaterThan(20)
                .allSatisfy(line -> assertThat(line.split("[:,] =?", -1))
                        .allSatisfy(
                                name -> assertThat(UseNames.ofCategory(name)).isEqualTo(line.replaceFirst(":.*", ""))));
    }

    @ParameterizedTest
    @CsvSource({
        "W.C., toilet",
        "WC Damen, toilet",
        "Staff toilets 2, toilet",
        "Ladies, toilet",
        "foodservice.bakery, canteen",
        "Office by the stairs, office",
        "Lift lobby, lobby",
        "Ladies Fashion, ladies fashion",
        "student_services, student services",
        "convenience_store, convenience store",
        "Kitchen supplies, kitchen supplies",
        "Room B, ''",
        "1020, ''"
    })
    void aCategoryComesToAUseOrKeepsItsOwnWords(String category, String use) {
        assertThat(UseNames.ofCategory(category)).isEqualTo(use);
    }
}
