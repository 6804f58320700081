package dev.enfilade.game.narration;

/** A quest or a rule that cannot be played, for a reason that follows "because". */
final class FlawException extends Exception {
    private static final long serialVersionUID = 1;

    FlawException(String why) {
        super(why);
    }
}
