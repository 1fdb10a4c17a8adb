package dev.waybake.internal.format;

import java.io.Serializable;

/**
 * The stretch of a file that holds one part of the tables. In format version 1 it is the whole file.
 *
 * @param content the hash of its columns
 * @param rows -1 in format version 1, where only the file says it
 * @param checksum the CRC-32 of the stretch
 */
public record StoredPart(String part, String content, int rows, int offset, int size, String checksum)
        implements Part, Serializable {}
