package dev.enfilade.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LengthUnitTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "3,5|3.5",
                "3.5 m|3.5",
                "90cm|0.9",
                "1200 mm|1.2",
                "1,200 mm|1.2",
                "1 200mm|1.2",
                "0,700 m|0.7",
                "70 centimetres|0.7",
                "2 Meters|2",
                "700 millimeter|0.7",
                "-.5|-0.5",
                "10'|3.048",
                "11' 6\"|3.5052",
                "11'6|3.5052",
                "11'-6\"|3.5052",
                "11 ft 6 in|3.5052",
                "11′ 6″|3.5052",
                "30\"|0.762",
                "6 1/2\"|0.1651",
                "1' 1/2\"|0.3175",
                "11/16\"|0.0174625",
                "2,5'|0.762"
            })
    void anyUnitCanBeTyped(String typed, double metres) {
        assertThat(LengthUnit.METRES.parse(typed)).isCloseTo(metres, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "m", "wide", "3 4", "1/0\"", "\"", "1e9", "3..5", "--3", "5000000000"})
    void nonsenseIsRefused(String typed) {
        assertThatThrownBy(() -> LengthUnit.FEET.parse(typed)).hasMessageContaining("is not a length");
    }

    @Test
    void feetAreShownWithInchesThatCarry() {
        assertThat(Stream.of(3.5052, 3.657, 0.0127, -0.3048, 0.0).map(LengthUnit.FEET::length))
                .containsExactly("11' 6\"", "12'", "0.5\"", "-1'", "0'");
        assertThat(LengthUnit.FEET.parse("10")).isCloseTo(3.048, within(1e-9));
        assertThat(LengthUnit.FEET.area(10)).isEqualTo("108 ft²");
    }

    @Property(tries = 200, seed = "1")
    void aFigureReadsBackToTheMillimetre(
            @ForAll @IntRange(min = -90_000, max = 90_000) int millimetres, @ForAll LengthUnit unit) {
        assertThat(unit.parse(unit.figure(millimetres / 1000.0))).isCloseTo(millimetres / 1000.0, within(0.001));
    }
}
