package dev.waybake.internal.format;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Columns as plain bytes: for each, its name's length, its name, its width, its length and its values. */
public final class RawColumns {
    private RawColumns() {}

    public static byte[] encode(Columns columns) {
        long size = columns.bytes();
        for (String name : columns.names()) {
            size += 3 * Integer.BYTES + name.getBytes(StandardCharsets.UTF_8).length;
        }
        byte[] bytes = new byte[Math.toIntExact(size)];
        ByteBuffer out = littleEndian(bytes);
        for (String name : columns.names()) {
            byte[] label = name.getBytes(StandardCharsets.UTF_8);
            out.putInt(label.length).put(label).putInt(width(columns, name)).putInt(columns.length(name));
            putValues(columns, name, 0, columns.length(name), out);
        }
        return bytes;
    }

    public static Columns decode(byte[] bytes) {
        Columns columns = new Columns();
        ByteBuffer in = littleEndian(bytes);
        while (in.hasRemaining()) {
            byte[] label = new byte[in.getInt()];
            in.get(label);
            String name = new String(label, StandardCharsets.UTF_8);
            boolean isLong = in.getInt() == Long.BYTES;
            addEmpty(columns, name, isLong, in.getInt());
            getValues(columns, name, 0, columns.length(name), in);
        }
        return columns;
    }

    static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    static int width(Columns columns, String name) {
        return columns.isLong(name) ? Long.BYTES : Integer.BYTES;
    }

    static void addEmpty(Columns columns, String name, boolean isLong, int length) {
        if (isLong) {
            columns.with(name, new long[length]);
        } else {
            columns.with(name, new int[length]);
        }
    }

    static void putValues(Columns columns, String name, int from, int count, ByteBuffer out) {
        if (columns.isLong(name)) {
            out.asLongBuffer().put(columns.longs(name), from, count);
        } else {
            out.asIntBuffer().put(columns.ints(name), from, count);
        }
        skip(out, count * width(columns, name));
    }

    static void getValues(Columns columns, String name, int from, int count, ByteBuffer in) {
        if (columns.isLong(name)) {
            in.asLongBuffer().get(columns.longs(name), from, count);
        } else {
            in.asIntBuffer().get(columns.ints(name), from, count);
        }
        skip(in, count * width(columns, name));
    }

    /** Takes a Buffer because older Android lacks ByteBuffer's own {@code position}. */
    private static void skip(Buffer buffer, int bytes) {
        buffer.position(buffer.position() + bytes);
    }
}
