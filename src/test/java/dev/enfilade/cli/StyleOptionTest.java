package dev.enfilade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.Run;
import org.junit.jupiter.api.Test;

class StyleOptionTest {
    @Test
    void itOverridesThePlansStyle() {
        assertThat(Run.enfilade("", "play", Plans.SAMPLE, "--json").out()).contains("You are facing");
        Run story = Run.enfilade("", "play", Plans.SAMPLE, "--json", "--style", "story");
        assertThat(story.status()).isZero();
        assertThat(story.out()).doesNotContain("You are facing");
    }

    @Test
    void anotherWordIsRefusedWithTheChoices() {
        Run run = Run.enfilade("", "check", Plans.SAMPLE, "--style", "epic");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("story", "wayfinding");
    }
}
