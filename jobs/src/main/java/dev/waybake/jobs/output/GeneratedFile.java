package dev.waybake.jobs.output;

import dev.waybake.map.MapSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** A generated map. Text maps have no room for a mark, so a hidden receipt beside the map holds its hash. */
public final class GeneratedFile {
    private static final String MARK = "waybake generate ";
    private static final int HASH_LENGTH = 64;

    private GeneratedFile() {}

    /** Writes a map where there is none, the very same one, or one that fits its receipt. */
    public static void write(Path file, Content map) throws IOException {
        Path receipt = file.resolveSibling("." + file.getFileName() + ".generated");
        Output receiptOutput = Output.claim(receipt, "a receipt from `waybake generate`", GeneratedFile::isReceipt);
        Output.claim(file, "a map from `waybake generate`", old -> fits(receipt, old) || map.isIn(old))
                .write(map);
        receiptOutput.write(out -> out.write(receiptFor(file).getBytes(StandardCharsets.US_ASCII)));
    }

    private static boolean isReceipt(Path file) throws IOException {
        return Files.size(file) == MARK.length() + HASH_LENGTH && textOf(file).startsWith(MARK);
    }

    private static boolean fits(Path receipt, Path map) throws IOException {
        return Files.exists(receipt) && textOf(receipt).equals(receiptFor(map));
    }

    private static String textOf(Path receipt) throws IOException {
        return Files.readString(receipt, StandardCharsets.ISO_8859_1);
    }

    private static String receiptFor(Path map) throws IOException {
        try (InputStream content = Files.newInputStream(map)) {
            return MARK + MapSource.hash(map.toString(), content);
        }
    }
}
