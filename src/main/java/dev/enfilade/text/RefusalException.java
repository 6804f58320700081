package dev.enfilade.text;

/**
 * Tells the user no: what they typed, drew or asked for cannot be done. Its message is shown to them as it is, so it is a clause in
 * plain words, without a capital or a full stop. Any other unchecked exception is a fault of Enfilade's, and goes to the
 * {@link FaultLog}.
 */
public class RefusalException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public RefusalException(String why) {
        super(why);
    }

    public RefusalException(String why, Throwable cause) {
        super(why, cause);
    }

    /** The reason, as a clause. */
    public String why() {
        return String.valueOf(getMessage());
    }
}
