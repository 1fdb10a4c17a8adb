package dev.waybake.map;

/** Tables whose files are missing, cut, altered or replaced. Those that load on demand may throw it from any query. */
public class UnreadableTablesException extends BadInputException {
    private static final long serialVersionUID = 1;

    /** Refuses tables for the reason given. */
    public UnreadableTablesException(String message) {
        super(message);
    }

    /** Refuses tables because of a failure underneath. */
    public UnreadableTablesException(String message, Throwable cause) {
        super(message, cause);
    }
}
