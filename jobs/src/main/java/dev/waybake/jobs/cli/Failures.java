package dev.waybake.jobs.cli;

import dev.waybake.internal.util.Sizes;
import dev.waybake.map.BadInputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Tells the user why a command failed. Only a fault in Waybake itself gets a stack trace. */
final class Failures {
    private Failures() {}

    static int badUsage(ParameterException usage) {
        CommandLine command = usage.getCommandLine();
        PrintWriter err = command.getErr();
        err.println("waybake: " + usage.getMessage());
        if (command.getParent() == null) {
            if (!UnmatchedArgumentException.printSuggestions(usage, err)) {
                command.usage(err);
            }
        } else {
            err.print("Usage: " + command.getHelp().synopsis("Usage: ".length()));
            err.println("Run '" + command.getCommandSpec().qualifiedName() + " --help' for more.");
        }
        return Main.REFUSED;
    }

    static int report(Throwable failure, PrintWriter err) {
        // Spark and thread pools wrap what their tasks throw.
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            String message = explain(cause);
            if (message != null) {
                err.println("waybake: " + message);
                return Main.REFUSED;
            }
        }
        err.println("waybake: this is a fault in Waybake; please report it with the lines below");
        failure.printStackTrace(err);
        return Main.REFUSED;
    }

    /** Null for a fault in Waybake itself. */
    static @Nullable String explain(Throwable failure) {
        if (failure instanceof BadInputException || failure instanceof InvalidPathException) {
            return failure.getMessage();
        }
        if (failure instanceof OutOfMemoryError) {
            return "Out of memory in a heap of "
                    + Sizes.format(Runtime.getRuntime().maxMemory())
                    + "; give more, as in WAYBAKE_OPTS=-Xmx8g, or ask for less with --memory";
        }
        if (failure instanceof UncheckedIOException unchecked) {
            IOException cause = unchecked.getCause();
            boolean hasOwnMessage = !String.valueOf(cause).equals(failure.getMessage());
            return (hasOwnMessage ? failure.getMessage() + ": " : "") + describe(cause);
        }
        return failure instanceof IOException io ? describe(io) : null;
    }

    /** The message of a file system's exception is often just the path. */
    private static String describe(@Nullable IOException failure) {
        String message =
                failure == null || failure.getMessage() == null ? String.valueOf(failure) : failure.getMessage();
        if (failure instanceof NoSuchFileException) {
            return message + " does not exist; check the path";
        }
        if (failure instanceof AccessDeniedException) {
            return message + ": permission denied";
        }
        if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
            return message + " is a file where a folder is needed; give another path";
        }
        return message;
    }
}
