package dev.enfilade.game.solver;

import java.util.List;
import java.util.stream.Stream;

/**
 * A way for the player to make a game unwinnable without ending it.
 *
 * @param told a clause: {@code drinking the port leaves no way to get the key}
 * @param element the id of the rule, thing, door or room that is to blame
 * @param place the id of the place where it happens
 * @param before commands from the start, after which the game can still be won
 * @param fatal the command after which it cannot, repeated if it is waiting that does the harm
 */
public record DeadEnd(String told, String element, String place, List<String> before, List<String> fatal) {
    /** All the commands, from the start. */
    public List<String> commands() {
        return Stream.concat(before.stream(), fatal.stream()).toList();
    }
}
