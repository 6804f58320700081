package dev.enfilade.formats.io;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Splits a command that a user has typed for another program into its words. No shell is involved. */
public final class CommandLines {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|\\S+");

    private CommandLines() {}

    /** The words of a command. One with a space in it stands in double quotes. */
    public static List<String> split(String command) {
        return WORD.matcher(command)
                .results()
                .map(word -> Objects.requireNonNullElse(word.group(1), word.group()))
                .toList();
    }
}
