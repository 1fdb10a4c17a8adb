package dev.waybake.jobs.cli;

import static dev.waybake.jobs.cli.Run.waybake;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Help, bad usage, and how failures are told. */
final class MainTest {
    private static final List<String> COMMANDS =
            List.of("demo", "bake", "route", "query", "distances", "verify", "inspect", "pack", "bench", "generate");

    @TempDir
    Path folder;

    @Test
    void helpListsEveryCommandAndEachHasItsOwn() {
        waybake("--help").exits(0, COMMANDS.toArray(String[]::new));
        COMMANDS.forEach(command -> waybake(command, "--help").exits(0, "Usage: waybake " + command));
    }

    @Test
    void resultsThatCannotBeWrittenAreAFailure() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();

        assertEquals(2, Main.run(InputStream.nullInputStream(), closed, OutputStream.nullOutputStream(), "--help"));
    }

    @Test
    void badUsageIsRefusedWithAHint() {
        waybake().isRefused("route");
        waybake("rout").isRefused("Did you mean", "route");
        waybake("route").isRefused("TABLES", "--from");
        waybake("inspect", folder, "--colour").isRefused("--colour", "waybake inspect --help");
        waybake("bench", folder, "--memory", "lots").isRefused("lots", "64m");
    }

    @Test
    void everyReaderOfTablesNamesAMissingOrDamagedFile() throws IOException {
        Path tables = Baked.of(folder, Baked.ROOMS);
        Path part;
        try (Stream<Path> files = Files.walk(tables)) {
            part = files.filter(file -> file.toString().endsWith(".parquet"))
                    .sorted()
                    .findFirst()
                    .orElseThrow();
        }
        byte[] bytes = Files.readAllBytes(part);
        bytes[bytes.length / 2] ^= 1;
        Files.write(part, bytes);

        for (String command : List.of("query", "verify", "inspect", "bench")) {
            waybake(command, tables).isRefused(part.getFileName().toString());
            waybake(command, folder.resolve("nowhere")).isRefused("nowhere", "does not exist");
        }
        waybake("verify", tables, "--memory", "8m").isRefused(part.getFileName().toString());
        waybake("route", tables, "--from", "0,0", "--to", "1,1")
                .isRefused(part.getFileName().toString());
    }

    @Test
    void onlyAFaultOfOursGetsAStackTrace() {
        assertEquals(
                "waybake: maps/a.tmx: permission denied",
                told(new UncheckedIOException(new AccessDeniedException("maps/a.tmx"))));
        String full = told(new CompletionException(new OutOfMemoryError("Java heap space")));
        assertTrue(full.contains("WAYBAKE_OPTS=-Xmx"), full);
        assertFalse(full.contains("\tat "), full);
        assertTrue(told(new NullPointerException()).contains("\tat "));
    }

    private static String told(Throwable failure) {
        StringWriter text = new StringWriter();
        assertEquals(2, Failures.report(failure, new PrintWriter(text)));
        return text.toString().strip();
    }
}
