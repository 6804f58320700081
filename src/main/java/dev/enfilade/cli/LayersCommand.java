package dev.enfilade.cli;

import dev.enfilade.formats.importing.ImportResult;
import dev.enfilade.formats.importing.NoRoomsException;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.RefusalException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The command {@code layers}, which lists the layers of a file to be imported. */
@Command(name = "layers", description = "List the layers of a file to be imported, and what each is taken for.")
final class LayersCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private PlanOptions source = new PlanOptions();

    LayersCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws FileException {
        ImportResult imported;
        try {
            imported = source.read().imported();
        } catch (NoRoomsException e) {
            list(e.layers());
            throw e;
        }
        if (imported == null) {
            throw new RefusalException("a plan file has no layers to map");
        }
        list(imported.layers());
        if (!imported.properties().isEmpty()) {
            terminal.out().println("Properties: " + String.join(", ", imported.properties()));
        }
        terminal.out().println(imported.format() + ", read as " + imported.reading());
        return Cli.DONE;
    }

    private void list(List<ImportResult.Layer> layers) {
        layers.forEach(layer -> terminal.out()
                .println(String.format(
                        Locale.ROOT, "%-9s%7d  %s", Keyword.of(layer.role()), layer.count(), layer.name())));
    }
}
