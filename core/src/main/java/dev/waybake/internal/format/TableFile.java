package dev.waybake.internal.format;

import dev.waybake.map.BadInputException;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A Parquet file that holds neighbouring parts of one table. Whatever is read of it is checked, and a file that is
 * missing, cut or altered is refused by name.
 *
 * @param checksum the CRC-32 of the file
 * @param footerChecksum the CRC-32 of all that follows the last part
 */
public record TableFile(String name, long size, String checksum, String footerChecksum, List<StoredPart> parts)
        implements Serializable {
    private static final int CONTENT_DIGITS = 12;

    /** A file and its bytes. */
    @SuppressWarnings("ArrayRecordComponent")
    public record WithBytes(TableFile file, byte[] bytes) {}

    static TableFile of(List<StoredPart> parts, long size, String checksum, String footerChecksum) {
        String content = Hashes.of(parts.stream().map(StoredPart::content).collect(Collectors.joining()));
        return new TableFile(name(parts.get(0), content, checksum), size, checksum, footerChecksum, parts);
    }

    /** A file of format version 1. */
    static TableFile ofOnePart(String part, String content, int size, String checksum) {
        StoredPart whole = new StoredPart(part, content, -1, 0, size, checksum);
        return new TableFile(name(whole, content, checksum), size, checksum, "", List.of(whole));
    }

    /** Other bytes get another name, so a new bake never changes a file of an old one. */
    private static String name(Part first, String content, String checksum) {
        return FileNames.sealed(first.part() + "-" + content.substring(0, CONTENT_DIGITS) + checksum, ".parquet");
    }

    /** The folder of its table. */
    public String table() {
        return parts.get(0).table();
    }

    public byte[] readFrom(FileSource files) {
        checkSizeIn(files);
        return read(files, 0, Math.toIntExact(size), checksum);
    }

    void checkSizeIn(FileSource files) {
        try {
            long found = files.size(name);
            if (found != size) {
                throw refusal(files, found < 0 ? "is missing" : "has " + found + " bytes but should have " + size);
            }
        } catch (IOException e) {
            throw refusal(files, "cannot be read (" + e + ")");
        }
    }

    /** Reads and checks all that is in no part. */
    ParquetReader openIn(FileSource files) throws IOException {
        StoredPart last = parts.get(parts.size() - 1);
        int end = last.offset() + last.size();
        read(files, 0, ParquetWriter.MAGIC.length, Hashes.checksum(ParquetWriter.MAGIC));
        return new ParquetReader(read(files, end, (int) size - end, footerChecksum));
    }

    byte[] read(FileSource files, int offset, int length, String expected) {
        try {
            byte[] bytes = files.read(name, offset, length);
            if (bytes == null || !expected.equals(Hashes.checksum(bytes))) {
                checkSizeIn(files);
                throw refusal(files, "has been altered: its checksum is not the manifest's");
            }
            return bytes;
        } catch (IOException e) {
            throw refusal(files, "cannot be read (" + e + ")");
        }
    }

    BadInputException refusal(FileSource files, String fault) {
        return Manifest.damaged(files.locate(name), fault);
    }
}
