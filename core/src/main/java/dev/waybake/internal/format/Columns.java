package dev.waybake.internal.format;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Named arrays of ints or longs, in order. In a table they have one length; between bake steps they need not. */
public final class Columns {
    private final Map<String, Object> arrays = new LinkedHashMap<>();

    public Columns with(String name, int[] values) {
        arrays.put(name, values);
        return this;
    }

    public Columns with(String name, long[] values) {
        arrays.put(name, values);
        return this;
    }

    public Set<String> names() {
        return arrays.keySet();
    }

    public boolean isLong(String name) {
        return array(name) instanceof long[];
    }

    public int[] ints(String name) {
        return (int[]) array(name);
    }

    public long[] longs(String name) {
        return (long[]) array(name);
    }

    public int length(String name) {
        return isLong(name) ? longs(name).length : ints(name).length;
    }

    /** The heap that the arrays take. */
    public long bytes() {
        long bytes = 0;
        for (String name : names()) {
            bytes += (long) length(name) * width(name);
        }
        return bytes;
    }

    /** The bytes of one value. */
    int width(String name) {
        return isLong(name) ? Long.BYTES : Integer.BYTES;
    }

    /** Puts some values at the start of a buffer. */
    void copyTo(ByteBuffer buffer, String name, int from, int count) {
        if (isLong(name)) {
            buffer.asLongBuffer().put(longs(name), from, count);
        } else {
            buffer.asIntBuffer().put(ints(name), from, count);
        }
    }

    void addZeros(String name, boolean isLong, int length) {
        arrays.put(name, isLong ? new long[length] : new int[length]);
    }

    private Object array(String name) {
        Object array = arrays.get(name);
        if (array == null) {
            throw new IllegalStateException("No column '" + name + "' among " + names());
        }
        return array;
    }
}
