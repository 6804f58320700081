package dev.enfilade;

import dev.enfilade.cli.Cli;
import dev.enfilade.cli.Terminal;

/** Starts a command or the editor. It does not extend JavaFX's Application, so commands never load JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(Cli.run(Terminal.system(), arguments));
    }
}
