package dev.waybake.internal.format;

import java.io.IOException;
import java.util.Arrays;
import shaded.parquet.org.apache.thrift.TException;
import shaded.parquet.org.apache.thrift.TSerializable;
import shaded.parquet.org.apache.thrift.protocol.TCompactProtocol;
import shaded.parquet.org.apache.thrift.transport.TMemoryBuffer;

/** Parquet's headers and footers as bytes. Parquet's own stream helpers would make every game ship a logger. */
final class Thrift {
    private Thrift() {}

    static byte[] encode(TSerializable structure) throws IOException {
        try {
            TMemoryBuffer buffer = new TMemoryBuffer(64);
            structure.write(new TCompactProtocol(buffer));
            return Arrays.copyOf(buffer.getArray(), buffer.length());
        } catch (TException e) {
            throw new IOException(e);
        }
    }

    /** Fills the structure from the start of a stretch of bytes. */
    static void decode(TSerializable structure, byte[] bytes, int from, int length) throws IOException {
        try {
            TMemoryBuffer buffer = new TMemoryBuffer(length);
            buffer.write(bytes, from, length);
            structure.read(new TCompactProtocol(buffer));
        } catch (TException e) {
            throw new IOException(e);
        }
    }
}
