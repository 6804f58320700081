package dev.enfilade.cli;

import dev.enfilade.text.RefusalException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** Options that parse but make no sense, together or for the plan. */
final class WrongCallException extends Exception {
    private static final long serialVersionUID = 1;

    WrongCallException(String why) {
        super(why);
    }

    /** A value made from options, with its own objection to them turned into a wrong call. */
    static <T> T checked(Supplier<T> value) throws WrongCallException {
        try {
            return value.get();
        } catch (RefusalException e) {
            throw new WrongCallException(String.valueOf(e.getMessage()));
        }
    }

    static void refuseOverwriting(List<Path> inputs, Path target) throws WrongCallException, IOException {
        for (Path input : inputs) {
            if (Files.exists(target) && Files.isSameFile(input, target)) {
                throw new WrongCallException(target + " is the plan's own file; give -o another name");
            }
        }
    }
}
