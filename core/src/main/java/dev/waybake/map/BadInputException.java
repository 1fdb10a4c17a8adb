package dev.waybake.map;

/** Input that Waybake refuses; the message names the place, the cause and the fix, and is fit to show to a user. */
public class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Refuses input for the reason given. */
    public BadInputException(String message) {
        super(message);
    }

    /** Refuses input because of a failure underneath. */
    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
