package dev.waybake.jobs.output;

import dev.waybake.map.MapSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** A generated map or table. It has no room for a mark, so a hidden receipt beside it holds its hash. */
public final class GeneratedFile {
    private static final int HASH_LENGTH = 64;

    private final Path file;
    private final String mark;
    private final Output output;
    private final Output receiptOutput;

    private GeneratedFile(Path file, String command, String what, Output.Author alsoOwn, Path... inputs)
            throws IOException {
        this.file = file;
        mark = "waybake " + command + " ";
        Path receipt = file.resolveSibling("." + file.getFileName() + ".generated");
        String from = " from `waybake " + command + "`";
        receiptOutput = Output.claim(receipt, "a receipt" + from, this::isReceipt);
        output = Output.claim(file, what + from, old -> fits(receipt, old) || alsoOwn.wrote(old), inputs);
    }

    /** Writes a map where there is none, the very same one, or one that fits its receipt. */
    public static void write(Path file, Content map) throws IOException {
        new GeneratedFile(file, "generate", "a map", map::isIn).write(map);
    }

    /** Writes the file and its receipt. */
    public void write(Content content) throws IOException {
        output.write(content);
        receiptOutput.write(out -> out.write(receiptFor(file).getBytes(StandardCharsets.US_ASCII)));
    }

    /** Claims a file that is new, or is a result of {@code distances} that fits its receipt. */
    public static GeneratedFile claimDistances(Path file, Path... inputs) throws IOException {
        return new GeneratedFile(file, "distances", "a result", old -> false, inputs);
    }

    private boolean isReceipt(Path receipt) throws IOException {
        return Files.size(receipt) == mark.length() + HASH_LENGTH
                && textOf(receipt).startsWith(mark);
    }

    private boolean fits(Path receipt, Path old) throws IOException {
        return Files.exists(receipt) && textOf(receipt).equals(receiptFor(old));
    }

    private static String textOf(Path receipt) throws IOException {
        return Files.readString(receipt, StandardCharsets.ISO_8859_1);
    }

    private String receiptFor(Path written) throws IOException {
        try (InputStream content = Files.newInputStream(written)) {
            return mark + MapSource.hash(written.toString(), content);
        }
    }
}
