package dev.enfilade.drawing.overlays;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.drawing.Overlay;
import org.junit.jupiter.api.Test;

class OverlaysTest {
    /** Scripts and stored preferences hold these words. */
    @Test
    void theReleasedKeywordsStillNameTheirOverlays() {
        assertThat(Overlays.all())
                .extracting(Overlay::keyword)
                .doesNotHaveDuplicates()
                .contains(
                        "areas",
                        "links",
                        "skeleton",
                        "spine",
                        "locations",
                        "pathways",
                        "location-graph",
                        "dual",
                        "accessibility",
                        "navigation",
                        "dimensions",
                        "level-below",
                        "picture");
        assertThat(Overlays.named(" Level-Below")).contains(Overlays.LEVEL_BELOW);
        assertThat(Overlays.named("levels")).isEmpty();
    }
}
