package dev.waybake.internal.format;

import dev.waybake.map.BadInputException;
import java.io.IOException;
import java.io.Serializable;

/**
 * The file that holds one part of the tables.
 *
 * @param part such as {@code set-0/rows/r3-1}
 * @param content the hash of its columns
 * @param size the file's length
 * @param checksum the CRC-32 of the file
 */
public record TableFile(String part, String content, long size, String checksum) implements Part, Serializable {
    /** A file and its bytes. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Encoded(TableFile file, byte[] bytes) {}

    public static Encoded encode(String part, Columns table) {
        byte[] bytes = ParquetWriter.write(table);
        return new Encoded(new TableFile(part, Hashes.of(table), bytes.length, Hashes.checksum(bytes)), bytes);
    }

    /** Other bytes get another name, so a new bake never changes a file of an old one. */
    public String name() {
        return FileNames.sealed(part + "-" + content.substring(0, 12) + checksum, ".parquet");
    }

    /** The file's bytes; one that is missing, cut or altered is refused by name. */
    public byte[] readFrom(FileSource files) {
        try {
            checkSizeIn(files);
            byte[] bytes = files.read(name());
            if (bytes == null) {
                throw refusal(files, "is missing");
            }
            if (!checksum.equals(Hashes.checksum(bytes))) {
                throw refusal(files, "has been altered: its checksum is not the manifest's");
            }
            return bytes;
        } catch (IOException e) {
            throw refusal(files, "cannot be read (" + e + ")");
        }
    }

    void checkSizeIn(FileSource files) throws IOException {
        long found = files.size(name());
        if (found != size) {
            throw refusal(files, found < 0 ? "is missing" : "has " + found + " bytes but should have " + size);
        }
    }

    Columns decodeFrom(FileSource files) {
        try {
            return ParquetReader.read(readFrom(files));
        } catch (IOException e) {
            throw refusal(files, "is not a table that Waybake wrote (" + e + ")");
        }
    }

    private BadInputException refusal(FileSource files, String fault) {
        return Manifest.damaged(files.locate(name()), fault);
    }
}
