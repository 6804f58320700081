package dev.enfilade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Main;
import dev.enfilade.Plans;
import dev.enfilade.Run;
import dev.enfilade.formats.enfilade.PlanFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AgentCommandsTest {
    @TempDir
    Path folder;

    @Test
    void thePythonInTheManualRuns() throws Exception {
        String manual = Files.readString(Path.of("docs", "agents.md"));
        Path script =
                Files.writeString(folder.resolve("env.py"), manual.replaceFirst("(?s).*?```python\n(.*?)```.*", "$1"));
        Run run = Run.process(
                folder,
                "",
                "python3",
                script,
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "play",
                Plans.SAMPLE);
        assertThat(run.out()).as(run.err()).isEqualToIgnoringNewLines("Library 1 True");
    }

    @Test
    void aWrongResetIsAnsweredAndTheGameGoesOn() {
        List<String> lines = Run.enfilade("z\n{\"quest\": \"None\"}\n{broken\nz\n", "play", Plans.SAMPLE, "--json")
                .out()
                .lines()
                .toList();
        assertThat(lines.subList(2, 4)).allMatch(line -> line.startsWith("{\"error\""));
        assertThat(lines.get(4)).contains("\"turn\":2");
    }

    @Test
    void aBatchIsTheSameForASeedAndKeepsNamesAsText() throws IOException {
        Path plan = Files.writeString(
                folder.resolve("plan.enfilade"),
                PlanFile.write(Plans.twoRooms().with(Plans.room("r2", "=SUM(\"a\",1)", 6, 0, 11, 4))));
        Run run = Run.enfilade(
                "", "batch", plan, "--quests", 9, "--agent", "random", "--seed", 3, "-o", folder.resolve("runs.csv"));
        assertThat(run.err()).startsWith("9 of 9 won");
        assertThat(folder.resolve("runs.csv"))
                .content()
                .contains("\"'=SUM(\"\"a\"\",1)\"")
                .isEqualTo(Run.enfilade("", "batch", plan, "--quests", 9, "--agent", "random", "--seed", 3)
                        .out());
        assertThat(folder.resolve("runs.steps.csv"))
                .content()
                .startsWith("quest,step,command")
                .contains("Errand 9,1,go ");
    }

    @Test
    void theUsersProgramPlaysAndOneThatDiesIsReported() throws IOException {
        Path agent = Files.writeString(
                folder.resolve("my agent.py"),
                "import json, sys\nfor line in sys.stdin:\n    if json.loads(line)['outcome'] == 'playing':\n        print('go to observatory', flush=True)\n");
        assertThat(Run.enfilade("", "batch", Plans.SAMPLE, "--agent", "python3 \"" + agent + "\"")
                        .err())
                .startsWith("1 of 1 won, with a mean efficiency of 1");
        Run dead = Run.enfilade("", "batch", Plans.SAMPLE, "--agent", "python3 -c pass");
        assertThat(dead.status()).isEqualTo(2);
        assertThat(dead.err()).contains("the agent ended before its quests did");
    }

    @Test
    void playLogsEachStepAndKeepsASavedGameForTheNextRun(@TempDir Path kept) throws Exception {
        Path log = kept.resolve("study.csv");
        Path saved = kept.resolve("saved.json");
        Run.enfilade(
                "west\nlift rug\nsave\n", "play", Plans.PUZZLE, "--log", log, "--participant", "=P1", "--saved", saved);
        assertThat(Run.enfilade("restore\n", "play", Plans.PUZZLE, "--log", log, "--saved", saved)
                        .out())
                .contains("You can see a rug and a tiny key here.");
        assertThat(log)
                .content()
                .containsOnlyOnce("participant,quest,step,time,seconds")
                .containsPattern("'=P1,Set it going,2,\\d{4}-.*Z,\\d+\\.\\d{3},lift rug,2,Parlour,");
        assertThat(Run.enfilade("", "play", Plans.PUZZLE, "--log", saved).err())
                .contains("saved.json", "not a study log");
    }
}
