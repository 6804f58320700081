package dev.enfilade.cli;

import dev.enfilade.checks.Checks;
import dev.enfilade.files.ExportFormat;
import dev.enfilade.files.PlanReader;
import dev.enfilade.formats.AtomicFile;
import dev.enfilade.formats.FileException;
import dev.enfilade.story.Narration;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "export", description = "Write a plan, its analysis or its game in another format.")
final class ExportCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private PlanOptions source = new PlanOptions();

    @Mixin
    private QuestOptions quest = new QuestOptions();

    @Option(
            names = "--to",
            required = true,
            paramLabel = "FORMAT",
            description = "enfilade, geojson, analysis or inform7.")
    private ExportFormat format = ExportFormat.ENFILADE;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "The file to write; by default standard output.")
    private String output = "-";

    ExportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws FileException {
        PlanReader.Opened opened = source.read();
        QuestOptions.Choice choice = quest.choose(opened.plan());
        Narration narration = Narration.of(choice.plan());
        terminal.warn(Checks.of(narration, opened.problems()));
        String text = format.text(narration, choice.questId());
        if (output.equals("-")) {
            terminal.out().print(text);
        } else {
            AtomicFile.write(Path.of(output), text);
        }
        return Cli.DONE;
    }
}
