package dev.enfilade.formats.inform;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.spi.Export;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.plan.Plan;
import java.nio.file.Path;

/** Exports plans to Inform 7 with their first quest. */
final class Exports {
    private Exports() {}

    static Export of(Plan plan) {
        Narration narration = Narration.of(plan);
        return Export.of(plan)
                .withNarrator(() -> narration)
                .withQuestId(narration.story().quests().get(0).questId());
    }

    static InformFiles.Written write(Path target, Plan plan) throws FileException {
        return InformFiles.write(target, of(plan));
    }

    /** A lone source that replaces none. */
    static String fresh(Plan plan) {
        return new InformFormat().text(of(plan));
    }
}
