package dev.enfilade.cli;

import dev.enfilade.checks.Checks;
import dev.enfilade.drawing.PrintSettings;
import dev.enfilade.formats.ExportFormat;
import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.space.analysis.GraphKind;
import dev.enfilade.text.RefusalException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "export", description = "Write a plan, its analysis, its game or its picture in another format.")
final class ExportCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private PlanOptions source = new PlanOptions();

    @Mixin
    private QuestOptions quest = new QuestOptions();

    @Mixin
    private PrintOptions picture = new PrintOptions();

    @Option(
            names = "--to",
            required = true,
            paramLabel = "FORMAT",
            description =
                    "enfilade, geojson, three-files, imdf, indoorgml, analysis, locations, inform7, graphml, svg, png or pdf.")
    private ExportFormat format = ExportFormat.ENFILADE;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description =
                    "The file to write; by default standard output. For inform7, a name ending in .inform makes a project folder.")
    private String output = "-";

    @Option(
            names = "--graph",
            paramLabel = "GRAPH",
            description = "For graphml: areas (the default), dual, accessibility, navigation or locations.")
    private GraphKind graph = GraphKind.AREAS;

    ExportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    private Path target(PlanReader.Opened opened) throws IOException {
        Path target = PlanOptions.target(output, format, opened);
        if (format.isSeveralFiles()) {
            PlanOptions.refuseOverwriting(
                    opened.sources().stream()
                            .filter(file -> file.toString().endsWith("json"))
                            .map(file -> file.toAbsolutePath().getParent())
                            .toList(),
                    target);
        }
        return target;
    }

    @Override
    public Integer call() throws FileException, IOException {
        if (!format.isText() && output.equals("-")) {
            throw new RefusalException("a " + format + " file is not text, so give -o a file to write");
        }
        PrintSettings print = picture.print();
        PlanReader.Opened opened = source.read();
        QuestOptions.Choice choice = quest.choose(opened.plan());
        Narration narration = Narration.of(choice.plan());
        terminal.warn(Checks.of(narration, opened.problems()));
        ExportFormat.Choices choices = new ExportFormat.Choices(choice.questId(), graph, print);
        String warning;
        if (output.equals("-")) {
            terminal.out()
                    .print(new String(format.bytes(choice.plan(), () -> narration, choices), StandardCharsets.UTF_8));
            warning = format.omissions(choice.plan());
        } else {
            warning = format.write(target(opened), choice.plan(), () -> narration, choices)
                    .warning();
        }
        if (!warning.isEmpty()) {
            terminal.err().println("warning: " + warning);
        }
        return Cli.DONE;
    }
}
