package dev.waybake.internal.format;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/**
 * What a Parquet file must know of a part that has been encoded as one of its row groups.
 *
 * @param content the hash of its columns
 * @param checksum the CRC-32 of its bytes
 */
public record EncodedPart(String part, String content, int rows, String checksum, List<Chunk> chunks)
        implements Part, Serializable {
    /** A file takes no more parts once it has this many bytes. */
    private static final long FILE_BYTES = 32L << 20;

    /** Keeps the footer small, which a reader of any one part needs. */
    private static final int FILE_PARTS = 1024;

    /** By table, and then by the number that ends the name. */
    private static final Comparator<EncodedPart> ORDER = Comparator.comparing(EncodedPart::table)
            .thenComparingInt(part -> part.part().length())
            .thenComparing(EncodedPart::part);

    /**
     * One column of the row group.
     *
     * @param size its bytes in the file
     * @param expandedSize the same before gzip, or 0 if it is not in gzip
     */
    public record Chunk(String name, boolean isLong, int size, long expandedSize, long min, long max)
            implements Serializable {
        boolean isGzip() {
            return expandedSize > 0;
        }
    }

    /** A part and its bytes. */
    @SuppressWarnings("ArrayRecordComponent")
    public record WithBytes(EncodedPart part, byte[] bytes) {}

    public static WithBytes encode(String part, Columns table) {
        return RowGroupWriter.write(part, table);
    }

    /** The parts of each file. They depend on the parts alone, so every engine writes the same files. */
    public static List<List<EncodedPart>> byFile(Collection<EncodedPart> parts) {
        List<EncodedPart> sorted = new ArrayList<>(parts);
        sorted.sort(ORDER);
        List<List<EncodedPart>> files = new ArrayList<>();
        List<EncodedPart> file = new ArrayList<>();
        long bytes = FILE_BYTES;
        for (EncodedPart part : sorted) {
            if (bytes >= FILE_BYTES
                    || file.size() == FILE_PARTS
                    || !file.get(0).table().equals(part.table())) {
                file = new ArrayList<>();
                files.add(file);
                bytes = 0;
            }
            file.add(part);
            bytes += part.size();
        }
        return files;
    }

    public int size() {
        return chunks.stream().mapToInt(Chunk::size).sum();
    }
}
