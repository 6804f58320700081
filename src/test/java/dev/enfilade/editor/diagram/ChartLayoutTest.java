package dev.enfilade.editor.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.game.hints.PuzzleChart;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.solver.LargePuzzles;
import dev.enfilade.game.solver.Solver;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.incremental.Work;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChartLayoutTest {
    @Test
    void linesRunRightwardsAndNeverBehindATask() {
        Story story = Narration.of(LargePuzzles.plan(1)).story();
        StoryQuest quest = story.quests().get(0);
        ChartLayout layout = ChartLayout.of(PuzzleChart.of(story, quest, Solver.solve(story, quest), Work.TO_THE_END));

        assertThat(layout.cells()).hasSizeGreaterThan(40).doesNotHaveDuplicates();
        assertThat(layout.lines()).anyMatch(line -> line.size() > 2);
        for (List<ChartLayout.Cell> line : layout.lines()) {
            assertThat(line.get(line.size() - 1).column() - line.get(0).column())
                    .isPositive()
                    .isEqualTo(line.size() - 1);
            assertThat(line.subList(1, line.size() - 1)).noneMatch(layout.cells()::contains);
        }
    }
}
